#pragma once

#include "core/play/script_player.h"
#include "core/play/session.h"

#include <span>
#include <vector>

namespace sortie {

/// A play-test that can go back in time: its commands, its trace and some snapshots.
class History {
public:
    /// `script` supplies commands as play reaches them, until another command is given.
    explicit History(Session start, Script script = {});

    /// The state at the present frame, with that frame's commands applied.
    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] int firstFrame() const { return m_snapshots.front().frame(); }
    [[nodiscard]] int furthestFrame() const { return m_furthestFrame; }

    /// Both reach to the furthest frame.
    [[nodiscard]] const Trace& trace() const { return m_trace; }
    [[nodiscard]] const Script& commands() const { return m_commands; }

    [[nodiscard]] std::span<const TraceEvent> traceSoFar() const;

    /// Runs one frame. In the past, the recorded commands apply again.
    void step();

    /// Goes to any frame, or to the outcome if that comes first.
    void seek(int frame);

    /// Applies a command now and records it, unless it is refused. What lay ahead is forgotten.
    Result<void> give(const Command& command);

    /// All that it takes to play the run again to the present frame. It can go to any thread.
    struct Replay {
        PlayOptions options;
        Script script;
        int frame = 0;

        /// `goesOn` is told each frame that has been reached, and can end it early.
        [[nodiscard]] History on(const Scenario& scenario, SharedRules rules,
                                 const std::function<bool(int frame)>& goesOn = {}) const;
    };

    [[nodiscard]] Replay replay() const;

private:
    void applyScript();
    void applyRecorded();
    void forgetEventsAhead();
    void keepSnapshot();

    Session m_session;
    ScriptPlayer m_player;
    Script m_commands;
    Trace m_trace;
    std::vector<Session> m_snapshots; ///< By frame, each from before that frame's commands.
    int m_snapshotInterval;
    int m_furthestFrame;
    std::optional<int> m_missedFrame; ///< What a replay aimed for when the outcome came first.
};

/// The position of the first event that differs, if one does.
std::optional<size_t> firstDifference(std::span<const TraceEvent> a, std::span<const TraceEvent> b);

} // namespace sortie
