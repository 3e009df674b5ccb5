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

/// An option that takes one of `names`, which name the enumerators in order.
template <class Enum>
Result<Enum> wordOption(const Call& call, const QString& option, Enum unset,
                        std::initializer_list<const char*> names)
{
    if (!call.parser.isSet(option))
        return unset;
    const QStringList words(names.begin(), names.end());
    const QString word = call.parser.value(option);
    if (const qsizetype position = words.indexOf(word.toLower()); position >= 0)
        return static_cast<Enum>(position);
    return Error{Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, words.join(", "), word)};
}

/// The options that prepareRun reads.
QList<QCommandLineOption> runOptions();

/// Those of them that are PlayOptions.
Result<PlayOptions> playOptionsOf(const Call& call, const Project& project, Difficulty difficulty);

/// That of --input; empty without it.
Result<Script> scriptOf(const Call& call, const Project& project);

/// For the file that is the call's first operand.
Result<Run> prepareRun(const Call& call);

} // namespace sortie::cli
