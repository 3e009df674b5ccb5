#pragma once

#include "core/play/session.h"
#include "editor/cli/command.h"

namespace sortie::cli {

/// A scenario at its first frame, with the inputs that a call gives it.
struct Run {
    Session session;
    Script script;
    std::optional<int> frames;

    /// Plays to the end that the call asks for, and calls `afterFrame` as it goes.
    void play(const Call& call, Trace& trace, const std::function<void()>& afterFrame = {});
};

/// The options that prepareRun reads.
QList<QCommandLineOption> runOptions();

/// For the file that is the call's first operand.
Result<Run> prepareRun(const Call& call);

} // namespace sortie::cli
