#include "core/games/starcraft/simulation/production.h"

#include "core/games/starcraft/simulation/construction.h"
#include "core/games/starcraft/simulation/hangars.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/placing.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/scan/units.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr UnitNumber larva{35};
constexpr int mostLarvae = 3;
constexpr int framesBetweenLarvae = 342;

std::optional<UnitNumber> eggOf(const Field& field, UnitNumber maker)
{
    for (UnitNumber number; number.value < unitCount; ++number.value) {
        if (field.figures[number].role == UnitRole::Egg && field.figures[number].madeBy == maker)
            return number;
    }
    return std::nullopt;
}

Unit* spawnBeside(Turn turn, UnitNumber type, const Unit& source)
{
    const std::optional<Pixel> place = placeBeside(turn.field, type, source);
    return place ? spawn(turn, type, source.owner, *place) : nullptr;
}

/// Answers whether there was room for it.
bool deliver(Turn turn, Unit& maker, UnitNumber product)
{
    Field& field = turn.field;
    if (hangarTypeOf(field, maker))
        return addToHangar(turn, maker);
    const UnitFigures& type = field.figures[product];
    const bool growsIntoIt = field.of(maker).role == UnitRole::Egg || type.is(UnitFlag::Building);
    Unit* made = growsIntoIt ? transform(turn, maker, product) : spawnBeside(turn, product, maker);
    if (!made)
        return false;
    made->jobs.clear();
    announce(turn, *made);
    if (const Unit* twin =
            type.is(UnitFlag::TwoPerEgg) ? spawnBeside(turn, product, *made) : nullptr)
        announce(turn, *twin);
    return true;
}

void finishResearch(Field& field, HouseId owner, const Job& job)
{
    PlayerFigures& player = field.figures.players[owner.value];
    if (const auto* tech = std::get_if<TechNumber>(&job.product))
        player.researched.set(tech->value);
    else
        ++player.levels[std::get<UpgradeNumber>(job.product).value];
    refreshGains(field);
}

void spawnLarva(Turn turn, Unit& hatchery)
{
    if (hatchery.launched >= mostLarvae || turn.field.frame < hatchery.swing.readyAt)
        return;
    hatchery.swing.readyAt = turn.field.frame + framesBetweenLarvae;
    if (Unit* spawned = spawnBeside(turn, larva, hatchery)) {
        spawned->parent = hatchery.self;
        ++hatchery.launched;
    }
}

} // namespace

void charge(Turn turn, HouseId player, const Cost& cost, int times)
{
    const ScanPlayer& purse = turn.context.state().scan().players[player.value];
    for (const auto& [kind, amount] :
         {std::pair(ScanResource::Ore, cost.minerals), {ScanResource::Gas, cost.gas}})
        setStock(turn.context, player, kind, purse.resource(kind) - times * amount);
}

Result<void> beginJob(Turn turn, Unit& maker, const Job& job)
{
    const auto* product = std::get_if<UnitNumber>(&job.product);
    if (product && turn.field.figures[*product].is(UnitFlag::Addon))
        return beginAddon(turn, maker, *product);
    charge(turn, maker.owner, job.cost);
    maker.jobs.push_back(job);
    if (const auto egg = product ? eggOf(turn.field, maker.type) : std::nullopt)
        transform(turn, maker, *egg);
    return {};
}

void cancelJob(Turn turn, Unit& maker)
{
    charge(turn, maker.owner, maker.jobs.back().cost, -1);
    maker.jobs.pop_back();
    if (const UnitFigures& type = turn.field.of(maker); type.role == UnitRole::Egg && type.madeBy)
        transform(turn, maker, *type.madeBy);
}

void produce(Turn turn, Unit& maker)
{
    const UnitFigures& type = turn.field.of(maker);
    if (!maker.isFinished)
        return raise(turn, maker);
    if (type.is(UnitFlag::Depot) && type.is(UnitFlag::SpreadsCreep)
        && maker.owner.value < triggerPlayerCount)
        spawnLarva(turn, maker);
    if (maker.jobs.empty() || maker.isOff)
        return;
    Job& job = maker.jobs.front();
    if (++job.framesDone < job.cost.frames)
        return;
    if (const auto* product = std::get_if<UnitNumber>(&job.product)) {
        // The game gives the money back when the way out is blocked.
        if (const Cost cost = job.cost; !deliver(turn, maker, *product))
            charge(turn, maker.owner, cost, -1);
    } else {
        finishResearch(turn.field, maker.owner, job);
    }
    maker.jobs.erase(maker.jobs.begin());
}

void announce(Turn turn, const Unit& unit)
{
    const Entity& entity = turn.entityOf(unit);
    scoreFinished(turn.context, entity);
    turn.context.record(traced::Spawned{entity.house, entity.type->name, entity.cell()});
}

} // namespace sortie::starcraft
