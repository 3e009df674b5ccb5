#include "core/triggers/scan/players.h"

#include "core/triggers/context.h"
#include "core/triggers/scan/units.h"

namespace sortie {
namespace {

Outcome outcomeOfScanResult(ScanResult result)
{
    return result == ScanResult::Victory  ? Outcome::Won
           : result == ScanResult::Defeat ? Outcome::Lost
                                          : Outcome::Drawn;
}

void giveScanResult(TriggerContext& context, int id, ScanResult result)
{
    ScanSchedule& scan = context.state().scan();
    ScanPlayer& player = scan.players[id];
    player.result = result;
    if (result == ScanResult::Defeat)
        scan.inGame.reset(id);
    const TriggerContext::Cause cause(
        context, context.record(traced::Decided{{id}, outcomeOfScanResult(result)}),
        context.stamp().by);
    if (id != context.world().player.value)
        return;
    if (result == ScanResult::Draw && player.pending == ScanResult::Victory)
        context.remarkOnce(
            Tr::tr("Every player won, which the game records as a draw but shows as a victory."));
    context.end(player.pending == ScanResult::Victory ? Outcome::Won : outcomeOfScanResult(result));
}

} // namespace

HouseId playedSlot(const ScanSetup& setup, const PlayOptions& options)
{
    if (const auto chosen = options.playedHouse;
        chosen && chosen->value >= 0 && chosen->value < triggerPlayerCount)
        return *chosen;
    for (const auto suits : {isHuman, isOpen}) {
        for (HouseId id; id.value < triggerPlayerCount; ++id.value) {
            if (suits(setup.players[id.value]))
                return id;
        }
    }
    return {0};
}

void setStance(TriggerContext& context, HouseId from, HouseId to, ScanStance stance)
{
    context.state().scan().players[from.value].stances[to.value] = stance;
    std::uint32_t& allies = context.world().house(from).allies;
    allies = stance == ScanStance::Enemy ? allies & ~(1U << to.value) : allies | 1U << to.value;
}

void setStock(TriggerContext& context, HouseId player, ScanResource kind, std::uint32_t amount)
{
    std::uint32_t& stock =
        context.state().scan().players[player.value].stock.at(static_cast<size_t>(kind));
    if (std::exchange(stock, amount) != amount)
        context.record(traced::ResourceChanged{player, kind == ScanResource::Gas, amount});
}

void countDeath(TriggerContext& context, const Entity& victim)
{
    ScanSchedule& scan = context.state().scan();
    if (scan.program && !victim.isAlive() && victim.house.value < playerSlotCount
        && statusOfUnit(context.state(), victim) != UnitStatus::Illusion) {
        scan.deaths.count(victim.house.value, *victim.type, context.rules());
        context.record(traced::Died{victim.house, victim.type->name});
    }
}

void creditKill(TriggerContext& context, HouseId killer, const Entity& victim)
{
    ScanSchedule& scan = context.state().scan();
    if (!scan.program || killer == victim.house || killer.value < 0
        || killer.value >= playerSlotCount
        || statusOfUnit(context.state(), victim) == UnitStatus::Illusion)
        return;
    scan.kills.count(killer.value, *victim.type, context.rules());
    const Simulation* simulation = context.state().simulation();
    const ScanScore score = victim.is(ObjectKind::Building) ? ScanScore::Razings : ScanScore::Kills;
    scan.players[killer.value].scores[static_cast<size_t>(score)] +=
        simulation ? simulation->pointsFor(*victim.type) : victim.type->points;
}

void settleResults(TriggerContext& context, const std::array<Stamp, playerSlotCount>& causes)
{
    const ScanSchedule& scan = context.state().scan();
    PlayerSet undecided;
    std::optional<int> decider;
    bool allWonOrDrew = true;
    forEachPlayer(scan.inGame, [&](int id) {
        const ScanPlayer& player = scan.players[id];
        undecided[id] = player.result == ScanResult::None;
        const ScanResult result = undecided[id] ? player.pending : player.result;
        allWonOrDrew =
            allWonOrDrew && (result == ScanResult::Victory || result == ScanResult::Draw);
        if (player.pending != ScanResult::None && player.pending != ScanResult::Defeat)
            decider = id;
    });
    forEachPlayer(undecided, [&](int id) {
        const ScanResult pending = scan.players[id].pending;
        if (pending == ScanResult::Continue || (pending == ScanResult::None && !decider))
            return;
        const TriggerContext::Cause cause(context,
                                          causes[pending == ScanResult::None ? *decider : id]);
        giveScanResult(context, id,
                       allWonOrDrew                  ? ScanResult::Draw
                       : pending == ScanResult::None ? ScanResult::Defeat
                                                     : pending);
    });
}

} // namespace sortie
