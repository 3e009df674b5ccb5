#pragma once

#include "core/play/session.h"

#include <functional>

namespace sortie {

bool hasComeAbout(const Awaited& condition, const Session& session);

/// Hands out a script's commands as a session reaches them.
class ScriptPlayer {
public:
    explicit ScriptPlayer(Script script = {}) : m_script(std::move(script)) {}

    /// The next command to apply before the session's next frame. Never WaitUntil or End.
    std::optional<Command> next(const Session& session);

    /// Applies all of those. A refused one is in the trace, and the script goes on.
    void applyDue(Session& session, Trace* trace = nullptr);

    /// Whether it has reached an End.
    [[nodiscard]] bool hasEnded() const { return m_ended; }
    [[nodiscard]] bool isFinished() const { return linesLeft() == 0; }
    [[nodiscard]] size_t linesLeft() const { return m_script.size() - m_position; }

    /// The lines that are left, at the frames that the waits so far have moved them to.
    [[nodiscard]] Script rest() const;

    /// The WaitUntil that holds it up, or null.
    [[nodiscard]] const TimedCommand* waitingAt() const;

private:
    Script m_script;
    size_t m_position = 0;
    int m_delay = 0;
    bool m_waiting = false;
    bool m_ended = false;
};

/// Plays until the outcome, the script's End, or the start of frame `untilFrame`. `afterFrame` is
/// called after each frame.
void playScript(Session& session, const Script& script, int untilFrame, Trace* trace = nullptr,
                const std::function<void()>& afterFrame = {});

} // namespace sortie
