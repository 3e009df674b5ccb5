#include "core/games/starcraft/solver/scan_moves.h"

#include "core/analysis/solver/quest.h"
#include "core/games/starcraft/simulation/engine.h"
#include "core/games/starcraft/simulation/routes.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/rules/scan/timing.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/scan/conditions.h"
#include "core/triggers/scan/units.h"

#include <set>

namespace sortie::starcraft {
namespace {

using solver::Move;

/// Works out what the player could do to make one trigger's conditions hold.
class TriggerErrand {
public:
    TriggerErrand(const Session& session, const Field& field, const TriggerCopy& copy)
        : m_state(session.state()), m_field(field), m_copy(copy), m_player(session.world().player),
          m_words(session.scenario(), session.rules())
    {
    }

    /// None when nothing is to be done, or something that the player cannot bring about.
    std::optional<Move> plan(const ScanRoutine& routine, ConditionTester& tester)
    {
        for (const ScanOp& op : routine.conditions) {
            const Reading reading = tester.test(op, {m_copy.trigger, m_copy.player});
            if (!reading.holds
                && (op.code == ScanOp::foreign || op.accessesMemory || !bringAbout(op, reading)))
                return std::nullopt;
        }
        if (m_commands.empty())
            return std::nullopt;
        return Move{m_steps.join(' '), m_copy.trigger, m_commands, 2 * framesBetweenSweeps};
    }

private:
    bool bringAbout(const ScanOp& op, const Reading& reading)
    {
        const PlayerSet owners = m_state.scan().membersOf(op.player, m_copy.player);
        const std::int64_t lack = std::int64_t{op.number} - reading.value;
        const ScanLocation* location = m_state.scan().location(op.location);
        const bool wantsMore = lack > 0 && op.mode != static_cast<int>(ScanComparison::AtMost);
        switch (op.condition()) {
        case ScanCondition::Bring:
            if (wantsMore)
                return location && owners[m_player.value] && bring(op, *location, lack);
            return location && kill(op, owners, -lack, location);
        case ScanCondition::Command:
            return !wantsMore && kill(op, owners, -lack, nullptr);
        case ScanCondition::Deaths:
            return wantsMore && kill(op, owners, lack, nullptr);
        case ScanCondition::Kills:
            return wantsMore && owners[m_player.value]
                   && kill(op, PlayerSet().set(), lack, nullptr, true);
        default:
            return false;
        }
    }

    [[nodiscard]] const Entity& entityOf(const Unit& unit) const
    {
        return *m_state.world().entities.find(unit.self.id);
    }

    [[nodiscard]] bool isMeant(const ScanOp& op, const Unit& unit) const
    {
        return unit.isOnMap() && !unit.isIllusion
               && op.unit.includes(*entityOf(unit).type, m_state.rules());
    }

    [[nodiscard]] bool isAt(const Unit& unit, const ScanLocation& location) const
    {
        return isInside(m_state, entityOf(unit), boxOf(entityOf(unit)), location);
    }

    /// The tile on which it could stand in that location.
    [[nodiscard]] std::optional<Cell> standingPlaceFor(const Unit& unit,
                                                       const ScanLocation& location) const
    {
        const Cell middle = nearestReachable(m_field, unit, pixelOnMap(centreOf(location))).tile();
        for (const Cell tile : {middle, middle.moved(-1, 0), middle.moved(0, -1),
                                middle.moved(1, 0), middle.moved(0, 1)}) {
            Entity there = entityOf(unit);
            there.position = centreOf(tile);
            if (canGetTo(m_field, unit, pixelOnMap(there.position))
                && isInside(m_state, there, boxOf(there), location))
                return tile;
        }
        return std::nullopt;
    }

    bool bring(const ScanOp& op, const ScanLocation& location, std::int64_t count)
    {
        const QString place = m_words.name(RegionId{op.location});
        for (const Unit& unit : m_field.units) {
            if (count == 0 || unit.owner != m_player || !isMeant(op, unit)
                || !m_field.isMobile(unit) || isAt(unit, location) || m_used.contains(unit.self.id))
                continue;
            if (const std::optional<Cell> tile = standingPlaceFor(unit, location)) {
                m_used.insert(unit.self.id);
                m_commands.emplace_back(commands::Enter{nameOf(entityOf(unit)), *tile});
                addStep(Tr::tr("Bring %1 to %2.").arg(entityOf(unit).type->title(), place));
                --count;
            }
        }
        return count == 0;
    }

    [[nodiscard]] bool canBeKilled(const Unit& victim) const
    {
        std::set<UnitNumber> tried;
        return std::ranges::any_of(m_field.units, [&](const Unit& unit) {
            if (!unit.isOnMap() || unit.owner != m_player || unit.isIllusion
                || !m_field.isFoe(unit, victim) || !isArmed(m_field, unit)
                || !canAttack(m_field, unit, victim))
                return false;
            const int reach = reachAgainst(m_field, unit, victim)->most;
            if (!m_field.isMobile(unit))
                return gapTo(m_field, unit, victim) <= reach;
            return tried.insert(unit.type).second
                   && gapBetween(bodyAt(m_field.of(unit).body,
                                        nearestReachable(m_field, unit, victim.at())),
                                 victim.box)
                          <= reach + minitilePixels;
        });
    }

    /// When any will do, it kills as many as there are, since more may come.
    bool kill(const ScanOp& op, PlayerSet owners, std::int64_t count, const ScanLocation* location,
              bool anyWillDo = false)
    {
        const std::int64_t wanted = count;
        for (const Unit& unit : m_field.units) {
            if (count > 0 && isMeant(op, unit) && owners[unit.owner.value]
                && (!location || isAt(unit, *location)) && canBeKilled(unit)
                && m_used.insert(unit.self.id).second) {
                m_commands.emplace_back(commands::Kill{nameOf(entityOf(unit)), m_player});
                addStep(Tr::tr("Kill %1.").arg(entityOf(unit).type->title()));
                --count;
            }
        }
        return count == 0
               || ((anyWillDo || op.condition() == ScanCondition::Deaths) && count < wanted);
    }

    void addStep(const QString& step)
    {
        if (!m_steps.contains(step))
            m_steps << step;
    }

    const PlayState& m_state;
    const Field& m_field;
    const TriggerCopy& m_copy;
    HouseId m_player;
    Sentences m_words;
    std::set<EntityId> m_used;
    std::vector<Command> m_commands;
    QStringList m_steps;
};

bool hasAction(const ScanRoutine& routine, ScanAction action)
{
    return std::ranges::any_of(routine.actions,
                               [&](const ScanOp& op) { return op.clause->is(action); });
}

std::vector<Move> scanMoves(const Session& session, const solver::Deadline& deadline)
{
    const ScanSchedule& scan = session.state().scan();
    ConditionTester tester(session.state());
    std::vector<Move> moves;
    for (size_t copy = 0; copy < scan.program->copies.size() && !deadline.hasPassed(); ++copy) {
        const TriggerCopy& who = scan.program->copies[copy];
        const ScanRoutine& routine = scan.program->routineOf(copy);
        const bool isOwn = who.player == session.world().player;
        if (scan.copies[static_cast<qsizetype>(copy)].finished || !scan.runsTriggers(who.player)
            || (isOwn && hasAction(routine, ScanAction::Defeat)))
            continue;
        const auto move =
            TriggerErrand(session, *fieldOf(session.state()), who).plan(routine, tester);
        if (move && std::ranges::count(moves, move->text, &Move::text) == 0)
            moves.insert(isOwn && hasAction(routine, ScanAction::Victory) ? moves.begin()
                                                                          : moves.end(),
                         *move);
    }
    moves.push_back(solver::waitingMove());
    return moves;
}

} // namespace

SolverPlan solverPlan()
{
    return {[](const Session& start, const SolveOptions& options, const solver::Deadline& deadline,
               const SolverPlan::Holds& holds) {
                const auto won = solver::searchMoves(start, options, deadline, scanMoves);
                return won && holds(*won) ? won : std::nullopt;
            },
            solver::redoInQuest};
}

} // namespace sortie::starcraft
