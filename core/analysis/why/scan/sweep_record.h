#pragma once

#include "core/analysis/why/trigger_status.h"
#include "core/triggers/scan/sweep.h"

namespace sortie {

/// The sweep of one frame, copy by copy, played on a copy of the session.
class SweepRecord {
public:
    /// None unless the session's next frame has a sweep.
    static std::optional<SweepRecord> ofNextFrame(const Session& session);

    [[nodiscard]] int frame() const { return m_before.frame(); }
    [[nodiscard]] size_t turnCount() const { return m_turns.size(); }

    /// The position in ScanProgram::copies of a turn, and the reverse.
    [[nodiscard]] size_t copyOf(size_t turn) const { return m_turns[turn].turn.copy; }
    [[nodiscard]] std::optional<size_t> turnOf(size_t copy) const;

    /// Whether its conditions held, or it went on from an earlier sweep.
    [[nodiscard]] bool ranActions(size_t turn) const
    {
        return m_turns[turn].turn.end != CopyTurn::End::Failed;
    }

    /// The condition that failed, or what the actions changed and where they stopped.
    [[nodiscard]] TriggerStatus outcomeOf(size_t turn) const;

    /// Everything as it is when that turn has ended.
    [[nodiscard]] PlayState stateAfter(size_t turn) const;

private:
    struct Turn {
        CopyTurn turn;
        int endEvent = 0; ///< The number of the first event after it.
    };

    explicit SweepRecord(Session before) : m_before(std::move(before)) {}

    Session m_before;
    Trace m_trace;
    std::vector<Turn> m_turns;
};

} // namespace sortie
