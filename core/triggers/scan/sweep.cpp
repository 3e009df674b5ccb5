#include "core/triggers/scan/sweep.h"

#include "core/model/tr.h"
#include "core/triggers/scan/actions.h"
#include "core/triggers/scan/players.h"

namespace sortie {
namespace {

/// Hundreds of times what the busiest real maps need.
constexpr std::int64_t mostWorkInSweep = 20'000'000;

class SweepRun {
public:
    explicit SweepRun(TriggerContext& context)
        : m_context(context), m_scan(context.state().scan()), m_program(*m_scan.program),
          m_tester(context.state())
    {
    }

    void run(SweepWatcher* watcher)
    {
        for (ScanPlayer& player : m_scan.players)
            player.pending = ScanResult::None;
        PlayerSet running;
        forEachPlayer(m_scan.inGame, [&](int id) { running[id] = m_scan.runsTriggers({id}); });
        for (size_t copy = 0; copy < m_program.copies.size(); ++copy) {
            if (m_scan.redirected && m_program.copies[copy].player != m_redirectedBy)
                m_scan.redirected.reset();
            if (!running[m_program.copies[copy].player.value]
                || m_scan.copies.at(static_cast<qsizetype>(copy)).finished)
                continue;
            const CopyTurn turn = takeTurn(copy);
            if (watcher)
                watcher->turnEnded(turn, m_context.state());
            if (isOverworked()) {
                m_context.remarkOnce(Tr::tr("A sweep had more work than Sortie does in one frame, "
                                            "so its later copies were skipped."),
                                     m_program.copies[copy].trigger);
                break;
            }
        }
        m_scan.redirected.reset();
        settleResults(m_context, m_resultCauses);
    }

private:
    [[nodiscard]] bool isOverworked() const { return m_tester.work() > mostWorkInSweep; }

    [[nodiscard]] HouseId currentFor(HouseId owner) const
    {
        return m_scan.redirected && *m_scan.redirected < playerSlotCount
                   ? HouseId{static_cast<int>(*m_scan.redirected)}
                   : owner;
    }

    CopyTurn takeTurn(size_t copy)
    {
        const TriggerCopy& who = m_program.copies[copy];
        if (const CopyState& state = m_scan.copies.at(static_cast<qsizetype>(copy));
            state.inProgress) {
            const TriggerContext::Cause cause(m_context, state.fired, who.trigger);
            return runActions(copy);
        }
        const Caller caller{who.trigger, currentFor(who.player)};
        m_tester.addWork(std::ssize(m_program.routineOf(copy).conditions));
        for (const ScanOp& op : m_program.routineOf(copy).conditions) {
            if (const Reading reading = m_tester.test(op, caller); !reading.holds)
                return {copy, CopyTurn::End::Failed, &op, reading};
        }
        const TriggerContext::Cause cause = m_context.fire(who.trigger, who.player);
        CopyState& state = stateOf(copy);
        state.inProgress = true;
        state.fired = m_context.stamp().event.value();
        return runActions(copy);
    }

    /// A watcher may take a snapshot between turns, so this lasts for one turn only.
    CopyState& stateOf(size_t copy) { return m_scan.copies[static_cast<qsizetype>(copy)]; }

    CopyTurn runActions(size_t copy)
    {
        const std::vector<ScanOp>& actions = m_program.routineOf(copy).actions;
        const HouseId owner = m_program.copies[copy].player;
        CopyState& state = stateOf(copy);
        if (state.continues && m_scan.players[owner.value].pending == ScanResult::None)
            setPending(owner, ScanResult::Continue);
        for (; state.nextAction < actions.size(); ++state.nextAction) {
            const ScanOp& op = actions[state.nextAction];
            m_tester.addWork(1);
            if (isOverworked()
                || !perform({m_context, m_scan, m_tester, op, currentFor(owner)}, copy))
                return {copy, CopyTurn::End::Stalled, &op};
        }
        if (state.pausedGame)
            m_scan.paused = false;
        state = {.finished = !state.preserved,
                 .preserved = state.preserved,
                 .continues = state.continues};
        return {copy};
    }

    void setPending(HouseId player, ScanResult result)
    {
        m_scan.players[player.value].pending = result;
        m_resultCauses[player.value] = m_context.stamp();
    }

    /// Each of these answers false when the action stalls.
    bool perform(const ScanCall& call, size_t copy)
    {
        const ScanOp& op = call.op;
        if (op.code == ScanOp::foreign) {
            sortie::perform(*op.clause, {m_program.copies[copy].trigger, call.current}, m_context);
            m_tester.unitsChanged();
            m_tester.refreshCounts();
            return true;
        }
        const bool isHuman = m_scan.players[call.current.value].human;
        switch (op.action()) {
        case ScanAction::Comment:
            return true;
        case ScanAction::Preserve:
            stateOf(copy).preserved = true;
            return true;
        case ScanAction::Wait:
            return wait(call, copy, op.time);
        case ScanAction::Transmission:
            return !isHuman || !call.location()
                   || wait(call, copy, modified(op.time, op.mode, op.number));
        case ScanAction::Victory:
            return conclude(call.current, ScanResult::Victory);
        case ScanAction::Defeat:
            return conclude(call.current, ScanResult::Defeat);
        case ScanAction::Draw:
            return conclude(call.current, ScanResult::Draw);
        case ScanAction::PauseGame:
        case ScanAction::UnpauseGame:
            if (isHuman && m_scan.isSinglePlayer())
                m_scan.paused = stateOf(copy).pausedGame = op.action() == ScanAction::PauseGame;
            return true;
        default:
            if (const auto address =
                    op.address ? m_scan.addressOf(op, call.current) : std::nullopt) {
                m_redirectedBy = m_program.copies[copy].player;
                performOnMemory(call, *address);
            } else {
                performOnCounters(call);
                performOnUnits(call);
                performOnScreen(call);
            }
            return true;
        }
    }

    bool wait(const ScanCall& call, size_t copy, std::uint32_t milliseconds)
    {
        ScanPlayer& player = m_scan.players[call.current.value];
        if (player.wait)
            return false;
        if (std::exchange(stateOf(copy).waitStarted, false))
            return true;
        player.wait = milliseconds;
        player.lastWaiter = copy;
        stateOf(copy).waitStarted = true;
        performOnScreen(call);
        return false;
    }

    bool conclude(HouseId owner, ScanResult result)
    {
        const ScanPlayer& player = m_scan.players[owner.value];
        if (result != ScanResult::Victory
            && (player.pending == ScanResult::Victory || player.pending == ScanResult::Continue))
            return false;
        if (player.human || player.computer)
            setPending(owner, result);
        return true;
    }

    TriggerContext& m_context;
    ScanSchedule& m_scan;
    const ScanProgram& m_program;
    ConditionTester m_tester;
    HouseId m_redirectedBy;
    std::array<Stamp, playerSlotCount> m_resultCauses{};
};

} // namespace

void runSweep(TriggerContext& context, SweepWatcher* watcher)
{
    const TriggerContext::Cause cause(context, context.record(traced::Sweep{}));
    SweepRun(context).run(watcher);
}

} // namespace sortie
