#include "core/triggers/scan/conditions.h"

#include "core/triggers/play_state.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/scan/units.h"

namespace sortie {
namespace {

Reading comparedWithAmount(std::uint32_t value, const ScanOp& op)
{
    switch (static_cast<ScanComparison>(op.mode)) {
    case ScanComparison::AtLeast:
        return {value >= op.number, value};
    case ScanComparison::AtMost:
        return {value <= op.number, value};
    case ScanComparison::Exactly:
        return {value == op.number, value};
    }
    return {false, value};
}

ScanCondition figureOfLeaderboard(ScanAction board)
{
    switch (board) {
    case ScanAction::BoardControl:
    case ScanAction::GoalControl:
        return ScanCondition::Command;
    case ScanAction::BoardControlAt:
    case ScanAction::GoalControlAt:
        return ScanCondition::Bring;
    case ScanAction::BoardKills:
    case ScanAction::GoalKills:
        return ScanCondition::Kills;
    case ScanAction::BoardPoints:
    case ScanAction::GoalPoints:
        return ScanCondition::Score;
    default:
        return ScanCondition::Accumulate;
    }
}

} // namespace

ConditionTester::ConditionTester(const PlayState& state) : m_state(state), m_scan(state.scan()) {}

void ConditionTester::countUnits()
{
    m_counted = true;
    m_work +=
        m_scan.program->unitKinds + static_cast<std::int64_t>(m_state.world().entities.size());
    m_stale = false;
    m_unfinished.reset();
    m_totals = UnitCounters(m_scan.program->unitKinds);
    for (std::vector<CountedUnit>& units : m_units)
        units.clear();
    for (const Entity& unit : m_state.world().entities) {
        if (!unit.isAlive() || unit.house.value >= playerSlotCount || unit.has(Trait::Subunit))
            continue;
        const Entity* holder = unit.onMap ? &unit : m_state.world().entities.find(unit.carrier);
        const UnitStatus status = statusOfUnit(m_state, unit);
        if (!holder || status == UnitStatus::Illusion)
            continue;
        const bool isFinished = status == UnitStatus::Finished;
        if (!isFinished && !m_unfinished)
            m_unfinished.emplace(m_scan.program->unitKinds);
        (isFinished ? m_totals : *m_unfinished)
            .count(unit.house.value, *unit.type, m_state.rules());
        m_units[unit.house.value].push_back(
            {boxOf(*holder), unit.type, holder->id, !unit.onMap, isFinished});
    }
}

std::uint32_t ConditionTester::unitsOf(int player, UnitKind kind, bool isAtMost)
{
    if (!m_counted)
        countUnits();
    return m_totals.at(player, kind)
           + (isAtMost && m_unfinished ? m_unfinished->at(player, kind) : 0);
}

std::uint32_t ConditionTester::unitsAt(int player, UnitKind kind, int location, bool isAtMost)
{
    if (std::exchange(m_lastLocation, location) != location)
        refreshCounts();
    if (unitsOf(player, kind, isAtMost) == 0)
        return 0;
    const ScanLocation* place = m_scan.location(location);
    if (!place || place->floor != m_state.floor())
        return 0;
    m_work += std::ssize(m_units[player]);
    const auto isCounted = [&](const ObjectType& type) {
        if (kind.slot >= UnitKind::firstType)
            return kind.slot == UnitKind::of(type).slot;
        if (kind.slot == UnitKind::any)
            return type.kind == ObjectKind::Building
                   || UnitKind{UnitKind::men}.includes(type, m_state.rules());
        return kind.includes(type, m_state.rules());
    };
    return static_cast<std::uint32_t>(
        std::ranges::count_if(m_units[player], [&](const CountedUnit& unit) {
            if (!isCounted(*unit.type) || (isAtMost ? unit.isCarried : !unit.isFinished))
                return false;
            const Entity* holder = m_state.world().entities.find(unit.holder);
            return holder && isInside(m_state, *holder, unit.box, *place);
        }));
}

std::uint32_t ConditionTester::opponentsOf(int player) const
{
    return static_cast<std::uint32_t>(m_scan.membersOf(nonVictoryGroup, {player}).count());
}

std::uint32_t ConditionTester::figure(ScanCondition kind, const ScanOp& op, int player)
{
    const bool isAtMost = op.mode == static_cast<int>(ScanComparison::AtMost);
    switch (kind) {
    case ScanCondition::Command:
        return unitsOf(player, op.unit, isAtMost);
    case ScanCondition::Bring:
        return unitsAt(player, op.unit, op.location, isAtMost);
    case ScanCondition::Accumulate:
        return m_scan.players[player].resource(static_cast<ScanResource>(op.kind));
    case ScanCondition::Kills:
        return m_scan.kills.at(player, op.unit);
    case ScanCondition::Score:
        return m_scan.players[player].score(static_cast<ScanScore>(op.kind));
    case ScanCondition::Opponents:
        return opponentsOf(player);
    default:
        return m_scan.deaths.at(player, op.unit) & op.mask;
    }
}

Reading ConditionTester::readMemory(std::uint32_t address, const ScanOp& op) const
{
    const Simulation* simulation = m_state.simulation();
    const auto value = simulation ? simulation->read(m_state, address) : std::nullopt;
    return value ? comparedWithAmount(*value & op.mask, op) : Reading{.isSimulated = false};
}

Reading ConditionTester::compareSum(ScanCondition kind, const ScanOp& op, HouseId current)
{
    const HouseId one = op.player == currentPlayer ? current : op.player;
    if (one.value >= 0 && one.value < playerSlotCount)
        return comparedWithAmount(figure(kind, op, one.value), op);
    std::uint32_t sum = 0;
    forEachPlayer(m_scan.membersOf(op.player, current),
                  [&](int player) { sum += figure(kind, op, player); });
    return comparedWithAmount(sum, op);
}

Reading ConditionTester::rank(ScanCondition kind, const ScanOp& op, HouseId current, bool highest)
{
    Reading reading{true, figure(kind, op, current.value)};
    forEachPlayer(m_scan.inGame, [&](int player) {
        const std::uint32_t theirs = figure(kind, op, player);
        reading.holds =
            reading.holds && (highest ? theirs <= reading.value : theirs >= reading.value);
    });
    return reading;
}

Reading ConditionTester::test(const ScanOp& op, const Caller& caller)
{
    using enum ScanCondition;
    if (op.code == ScanOp::foreign)
        return {holds(*op.clause, caller, m_state)};
    if (const auto address = op.address ? m_scan.addressOf(op, caller.house) : std::nullopt)
        return readMemory(*address, op);
    const ScanCondition word = op.condition();
    switch (word) {
    case Always:
        return {true};
    case Switch: {
        const bool isSet = m_state.mission().value({op.kind}) != 0;
        return {op.mode
                    == static_cast<int>(isSet ? ScanSwitchState::Set : ScanSwitchState::Cleared),
                isSet ? 1U : 0U};
    }
    case Countdown:
        return comparedWithAmount(m_scan.countdown, op);
    case ElapsedTime:
        return comparedWithAmount(static_cast<std::uint32_t>(m_scan.elapsedSeconds()), op);
    case Command:
    case Bring:
    case Accumulate:
    case Kills:
    case Score:
    case Opponents:
    case Deaths:
    case MaskedDeaths:
        return compareSum(word, op, caller.house);
    case CommandMost:
    case CommandLeast:
        return rank(Command, op, caller.house, word == CommandMost);
    case CommandMostAt:
    case CommandLeastAt:
        return rank(Bring, op, caller.house, word == CommandMostAt);
    case MostKills:
    case LeastKills:
        return rank(Kills, op, caller.house, word == MostKills);
    case HighestScore:
    case LowestScore:
        return rank(Score, op, caller.house, word == HighestScore);
    case MostResources:
    case LeastResources:
        return rank(Accumulate, op, caller.house, word == MostResources);
    default:
        return {};
    }
}

std::vector<Standing> standingsOf(const PlayState& state)
{
    const ScanSchedule& scan = state.scan();
    if (!scan.leaderboard)
        return {};
    ScanOp board = *scan.leaderboard;
    if (board.action() == ScanAction::BoardGreed)
        board.kind = static_cast<int>(ScanResource::OreAndGas);
    ConditionTester tester(state);
    std::vector<Standing> standings;
    forEachPlayer(scan.inGame, [&](int id) {
        if (scan.players[id].human || (scan.players[id].computer && scan.leaderboardHasComputers))
            standings.push_back(
                {{id}, tester.figure(figureOfLeaderboard(board.action()), board, id)});
    });
    std::ranges::stable_sort(standings, std::greater(), &Standing::value);
    return standings;
}

} // namespace sortie
