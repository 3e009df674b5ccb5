#include "core/world/houses/production.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/speech.h"
#include "core/world/units/lifecycle.h"

#include <limits>

namespace sortie {
namespace {

// The game's figures.
constexpr int creditsPerMinute = 1000;
constexpr int slowestStage = 255;
constexpr int mostFactoriesInAftermath = 2;

constexpr Fraction ratioOf(std::int64_t part, std::int64_t whole)
{
    return {part * Fraction::one / whole};
}

Fraction slowingByPower(const House& house)
{
    if (!house.hasLowPower())
        return {Fraction::one};
    if (house.powerOutput <= 0)
        return ratioOf(4, 1);
    return house.powerOutput * 2 < house.powerDrain ? ratioOf(5, 2) : ratioOf(3, 2);
}

int framesPerStage(const World& world, const House& house, const ObjectType& type)
{
    // No later factor can bring a time above this back below the slowest stage.
    constexpr int longest = 100'000'000;
    const Tuning& tuning = *world.tuning;
    std::int64_t frames = std::clamp(type.cost, 0, longest);
    const auto scale = [&](Fraction factor) {
        frames = std::min<std::int64_t>((frames * factor.raw + Fraction::one / 2) / Fraction::one,
                                        longest);
    };
    scale(tuning.buildSpeed);
    scale(ratioOf(framesPerMinute, creditsPerMinute));
    if (world.scenario->settings.multiplayer && house.actsLike == tuning.economy.sides.quickBuilder
        && house.handicap.buildTime.raw == Fraction::one)
        frames = frames * 9 / 10;
    scale(house.handicap.buildTime);
    if (!house.human && house.handicap.buildsSlowly)
        scale(
            ratioOf(2 * std::int64_t{tuning.highestIq}, std::max(0, house.iq) + tuning.highestIq));
    scale(slowingByPower(house));
    auto factories = std::ranges::count_if(world.entities, [&](const Entity& entity) {
        return entity.house == house.id && entity.isShown()
               && factsOf(world, entity).builds == type.kind;
    });
    if (tuning.newUnits)
        factories = std::min<decltype(factories)>(factories, mostFactoriesInAftermath);
    frames /= std::max<std::int64_t>(1, factories);
    return static_cast<int>(std::clamp<std::int64_t>(frames / Production::stages, 1, slowestStage));
}

bool meetsPrerequisite(const World& world, const House& house, const ObjectType& needed)
{
    // What the computer has once owned counts for good.
    const std::uint32_t owned = house.presence.buildings | (house.human ? 0 : house.everOwned);
    const auto isOwned = [&](const ObjectType* type) {
        return (owned >> (type->code & 31) & 1U) != 0;
    };
    const ComputerFigures& figures = world.tuning->economy.computer;
    if (factsOf(world, needed).role == TypeRole::PowerPlant)
        return std::ranges::any_of(figures.power, isOwned);
    if (world.scenario->settings.multiplayer
        && std::ranges::count(figures.techCentres, &needed) > 0)
        return std::ranges::any_of(figures.techCentres, isOwned);
    return isOwned(&needed);
}

void payStage(Sim sim, House& house, Production& line)
{
    World& world = sim.world;
    const int stagesAfter = Production::stages - line.stage - 1;
    const int due = (costOf(world, house.id, *line.type) - line.paid) / std::max(1, stagesAfter);
    line.nextAt = world.frame + line.stageFrames;
    if (!spend(house, due))
        return;
    line.paid += due;
    ++line.stage;
    if (!line.isReady())
        return;
    line.nextAt = world.frame + 1;
    if (Entity* factory = world.entities.find(line.factory))
        wake(*factory);
    else if (line.type->isMobile())
        world.economy.hasDelivery = true;
    else
        announce(sim, house.id, Speech::ConstructionComplete);
}

} // namespace

bool isBuildable(const World& world, const ObjectType& type)
{
    return type.techLevel >= 0 && !type.isScenery()
           && (!type.has(Trait::Aftermath) || world.tuning->newUnits);
}

bool isOwnedBySide(const World& world, const ObjectType& type, HouseId side)
{
    return std::ranges::find(type.owners, side) != type.owners.end()
           || (type.has(Trait::DoubleOwned) && world.scenario->settings.multiplayer);
}

bool qualifiesFor(const World& world, const House& house, const ObjectType& type, HouseId side)
{
    if (!isBuildable(world, type))
        return false;
    if (!house.human && !world.isSkirmish())
        return true;
    const auto isMet = [&](const TypeName& name) {
        const ObjectType* needed = world.rules->findType(name);
        return !needed || meetsPrerequisite(world, house, *needed);
    };
    return type.techLevel <= house.techLevel && isOwnedBySide(world, type, side)
           && std::ranges::all_of(type.prerequisites, isMet);
}

int costOf(const World& world, HouseId house, const ObjectType& type)
{
    return world.hasHouse(house) ? world.house(house).handicap.cost.of(type.cost) : type.cost;
}

int barePriceOf(const World& world, const ObjectType& type)
{
    const Tuning& tuning = *world.tuning;
    const TypeRole role = factsOf(world, type).role;
    if (role == TypeRole::Refinery)
        return type.cost - tuning.typeFor(TypeRole::Harvester)->cost;
    if (role == TypeRole::Helipad && !tuning.economy.padsComeBare)
        return type.cost - tuning.typeFor(TypeRole::Hind)->cost;
    return type.cost;
}

void beginLine(World& world, House& house, const ObjectType& type, EntityId factory)
{
    resumeLine(world, house,
               house.production.emplace_back(Production{.type = &type, .factory = factory}));
    world.presenceStale |= type.kind == ObjectKind::Building;
}

void resumeLine(World& world, const House& house, Production& line)
{
    line.onHold = false;
    line.stageFrames = framesPerStage(world, house, *line.type);
    line.nextAt = world.frame + line.stageFrames;
    world.economy.nextStageAt = std::min(world.economy.nextStageAt, line.nextAt);
}

void closeLine(World& world, House& house, const Production& line)
{
    world.presenceStale |= line.type->kind == ObjectKind::Building;
    house.production.erase(house.production.begin() + (&line - house.production.data()));
}

void abandonLine(World& world, House& house, const Production& line)
{
    earn(house, line.paid);
    closeLine(world, house, line);
}

void advanceLines(Sim sim)
{
    World& world = sim.world;
    int& nextStageAt = world.economy.nextStageAt;
    if (world.frame < nextStageAt)
        return;
    nextStageAt = std::numeric_limits<int>::max();
    for (House& house : world.houses) {
        for (Production& line : house.production) {
            if (line.onHold || line.isReady())
                continue;
            if (world.frame >= line.nextAt)
                payStage(sim, house, line);
            nextStageAt = std::min(nextStageAt, line.nextAt);
        }
    }
}

} // namespace sortie
