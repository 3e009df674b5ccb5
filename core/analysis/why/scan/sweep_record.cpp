#include "core/analysis/why/scan/sweep_record.h"

#include "core/analysis/why/scan/scan_explanation.h"
#include "core/play/trace_text.h"

#include <functional>

namespace sortie {
namespace {

class CallingWatcher final : public SweepWatcher {
public:
    using Call = std::function<void(const CopyTurn&, const PlayState&)>;

    explicit CallingWatcher(Call call) : m_call(std::move(call)) {}
    void turnEnded(const CopyTurn& turn, const PlayState& state) override { m_call(turn, state); }

private:
    Call m_call;
};

} // namespace

std::optional<SweepRecord> SweepRecord::ofNextFrame(const Session& session)
{
    const ScanSchedule& scan = session.state().scan();
    if (!scan.program || scan.sweepCounter > 0)
        return std::nullopt;
    SweepRecord record(session);
    CallingWatcher watcher([&](const CopyTurn& turn, const PlayState& state) {
        record.m_turns.push_back({turn, state.mission().eventCount});
    });
    Session after = session;
    after.step(&record.m_trace, &watcher);
    // The end of a wait can postpone a sweep that was due.
    if (after.state().scan().sweeps == scan.sweeps)
        return std::nullopt;
    return record;
}

std::optional<size_t> SweepRecord::turnOf(size_t copy) const
{
    const auto found =
        std::ranges::lower_bound(m_turns, copy, {}, [](const Turn& one) { return one.turn.copy; });
    return found != m_turns.end() && found->turn.copy == copy
               ? std::optional(static_cast<size_t>(found - m_turns.begin()))
               : std::nullopt;
}

TriggerStatus SweepRecord::outcomeOf(size_t turn) const
{
    const Sentences sentences(m_before.scenario(), m_before.rules());
    const CopyTurn& taken = m_turns[turn].turn;
    if (taken.end == CopyTurn::End::Failed)
        return {Finding::Waiting, readingText(*taken.op, taken.reading, sentences)};

    const auto sweep = std::ranges::find_if(
        m_trace, [](const TraceEvent& event) { return event.as<traced::Sweep>() != nullptr; });
    QStringList parts{taken.end == CopyTurn::End::Ran
                          ? Tr::tr("Ran.")
                          : Tr::tr("Stopped at action %1.").arg(taken.op->position + 1)};
    for (EventId id{turn == 0 ? sweep->id.value + 1 : m_turns[turn - 1].endEvent};
         id.value < m_turns[turn].endEvent; ++id.value) {
        if (const TraceEvent* event = findEvent(m_trace, id); !event->as<traced::Fired>())
            parts.append(eventSentence(*event, m_before.scenario(), m_before.rules()).simplified());
    }
    return {Finding::Met, parts.join(' ')};
}

PlayState SweepRecord::stateAfter(size_t turn) const
{
    std::optional<PlayState> found;
    CallingWatcher watcher([&](const CopyTurn& taken, const PlayState& state) {
        if (taken.copy == copyOf(turn))
            found = state;
    });
    Session(m_before).step(nullptr, &watcher);
    return std::move(found).value();
}

} // namespace sortie
