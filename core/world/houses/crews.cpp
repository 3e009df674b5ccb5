#include "core/world/houses/crews.h"

#include "core/world/houses/production.h"
#include "core/world/houses/stock.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int largestCrew = 5;
constexpr int chanceOfEngineer = 25;
constexpr int oddsOfSurviving = 3; ///< One cell in so many.
constexpr int oddsOnceCaptured = 9;
constexpr int weakestSurvivor = 5;

int crewSizeOf(const World& world, const Entity& building)
{
    const ObjectType* rifleman = world.tuning->typeFor(TypeRole::Rifleman);
    if (!rifleman || rifleman->cost <= 0 || !building.has(Trait::Crewed)
        || building.mind.leavesNoCrew
        || (world.has(Feature::HouseExtras)
            && !world.scenario->house(building.house).buildingsHaveCrews))
        return 0;
    const int worth = world.tuning->economy.survivorShare.of(barePriceOf(world, *building.type));
    return std::clamp(worth / rifleman->cost / (building.work.captured ? 2 : 1), 1, largestCrew);
}

const ObjectType* drawCrewman(World& world, const Entity& building, bool mayBeEngineer)
{
    const EconomyFigures& figures = world.tuning->economy;
    const House& house = world.house(building.house);
    if (mayBeEngineer && roleOf(world, building) == TypeRole::Yard && house.human
        && !building.work.captured && world.random.chance(chanceOfEngineer))
        return figures.engineer;
    if (const RatedTypes& own = figures.of(*building.type).crew; !own.empty())
        return drawType(world.random, own);
    if (house.actsLike == figures.sides.civilian)
        return drawType(world.random, figures.civilianCrew);
    return drawType(world.random, building.type->primary ? figures.armedCrew : figures.unarmedCrew);
}

Entity* bringOut(Sim sim, const Entity& building, const ObjectType* type, Point point)
{
    World& world = sim.world;
    Entity* man = type ? makeEntity(world, *type, building.house) : nullptr;
    if (!man)
        return nullptr;
    // Those of a building that nobody can build are ordinary civilians.
    man->technician =
        type->has(Trait::Civilian) && world.tuning->economy.of(*building.type).risingFrames > 0;
    man->work.survivor = true;
    const Unnoticed unnoticed(world);
    putOnMap(sim, *man, standingPoint(world, *type, cellOf(point), point));
    scatter(world, *man, {.forced = true});
    return man;
}

Entity* bringOutHurt(Sim sim, const Entity& building, const ObjectType* type, Cell cell)
{
    World& world = sim.world;
    Entity* man = world.ground.isPassable(cell, Locomotion::Foot)
                      ? bringOut(sim, building, type, centreOf(cell))
                      : nullptr;
    if (man) {
        man->health = world.random.between(std::min(weakestSurvivor, man->health), man->health);
        queueOrder(world, *man, world.house(building.house).human ? Order::Guard : Order::Hunt);
    }
    return man;
}

} // namespace

void dismissCrew(Sim sim, const Entity& building)
{
    World& world = sim.world;
    // They gather half a cell north of its middle, or at the foot of a tower.
    const bool tower = building.type->width == 1 && building.type->height == 2;
    const Point point = building.centre().moved(0, tower ? cellSpan / 2 : -cellSpan / 2);
    bool mayBeEngineer = true;
    for (int left = crewSizeOf(world, building); left > 0; --left) {
        const ObjectType* type = drawCrewman(world, building, mayBeEngineer);
        mayBeEngineer &= type != world.tuning->economy.engineer;
        if (Entity* man = bringOut(sim, building, type, point))
            queueOrder(world, *man, Order::AreaGuard);
    }
}

void releaseSurvivors(Sim sim, const Entity& ruin)
{
    World& world = sim.world;
    const int odds = ruin.work.captured ? oddsOnceCaptured : oddsOfSurviving;
    int left = crewSizeOf(world, ruin);
    for (const Cell offset : ruin.type->footprint) {
        if (left > 0 && world.random.between(1, odds) == 1
            && bringOutHurt(sim, ruin, drawCrewman(world, ruin, true),
                            ruin.cell().moved(offset.x, offset.y)))
            --left;
    }
}

} // namespace sortie
