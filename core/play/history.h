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

    /// The same commands on an edited scenario, played to the present frame.
    [[nodiscard]] History replayedOn(Scenario scenario, SharedRules rules) const;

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
