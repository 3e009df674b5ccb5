#include "core/world/units/routes.h"

#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/skirting.h"
#include "core/world/objects.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// Its destination, or a clear cell near that if it is taken and still far off.
Cell goalOfRoute(const World& world, const Entity& unit)
{
    const Cell goal = cellOf(*unit.motion.destination);
    const int distance = distanceToDestination(world, unit);
    const Tuning& tuning = *world.tuning;
    if (distance <= (unit.team == noLiveTeam ? tuning.closeEnough : tuning.stray)
        || passageFor(world, unit, goal) <= Passage::Cloaked)
        return goal;
    const auto other = nearbyCell(world, goal, footingOf(world, unit));
    return other && distanceBetween(centreOf(*other), centreOf(goal)) < distance ? *other : goal;
}

/// Soldiers in one cell with one destination share a route.
Steps routeOfCompanion(const World& world, const Entity& soldier)
{
    std::optional<Steps> route;
    forEachUnitIn(world, soldier.cell(), [&](const Entity& other) {
        const Motion& motion = other.motion;
        if (route || &other == &soldier || !other.is(ObjectKind::Infantry) || motion.route.empty()
            || motion.destination != soldier.motion.destination)
            return;
        route = motion.route;
        if (motion.stepEnd && cellOf(*motion.stepEnd) == other.cell())
            route->pop_back();
    });
    return route.value_or(Steps{});
}

int strengthOf(const World& world, const LiveTeam& team)
{
    int points = 0;
    for (const EntityId id : team.members)
        points += world.entities.find(id)->type->points;
    return points;
}

Steps ownRoute(const World& world, Entity& unit)
{
    Passage& tolerance = unit.motion.tolerance;
    SkirtingQuery query{world.floor.rect(), unit.cell(), goalOfRoute(world, unit), [&](Cell cell) {
                            return passageFor(world, unit, cell)
                                   <= std::max(tolerance, Passage::Cloaked);
                        }};
    const LiveTeam* team = findTeam(world, unit.team);
    if (team && team->type->avoidsThreats && !world.scenario->settings.multiplayer) {
        query.dares = [threats = threatsTo(world, unit.house), goal = query.to,
                       strength = strengthOf(world, *team)](Cell cell, int boldness) {
            return threats.isDared(cell, goal, strength, boldness);
        };
    }
    // The player's units do not push friends aside just to go the last cell or two.
    const bool modest =
        world.house(unit.house).human && unit.order == Order::Move && isCloseEnough(world, unit);
    tolerance = std::max(tolerance, Passage::Cloaked);
    for (;;) {
        Steps route = skirtingRoute(query);
        if (!route.empty() || tolerance == Passage::Friend)
            return route;
        tolerance = static_cast<Passage>(static_cast<int>(tolerance) + 1);
        if (modest && tolerance == Passage::Friend)
            return {};
    }
}

} // namespace

bool planRoute(World& world, Entity& unit)
{
    Motion& motion = unit.motion;
    motion.route = unit.is(ObjectKind::Infantry) ? routeOfCompanion(world, unit) : Steps{};
    if (motion.route.empty())
        motion.route = ownRoute(world, unit);
    motion.retryAt = world.frame + world.tuning->pathDelay;
    return !motion.route.empty();
}

void trimRoute(const World& world, Entity& unit)
{
    Steps& route = unit.motion.route;
    const int cells = (distanceToDestination(world, unit) + cellSpan / 2) / cellSpan;
    if (cells < std::ssize(route))
        route.erase(route.begin(), route.end() - cells);
}

bool isCloseEnough(const World& world, const Entity& unit)
{
    return unit.motion.destination
           && distanceToDestination(world, unit) < world.tuning->closeEnough;
}

void attackObstacle(World& world, Entity& unit, Cell cell)
{
    const Entity* enemy = world.entities.find(entityAt(world, cell));
    if (enemy ? world.house(unit.house).isAlliedTo(enemy->house)
              : world.ground.at(cell).land != Land::Wall)
        return;
    const Target obstacle = enemy ? Target{enemy->id} : Target{noEntity, cell};
    Motion& motion = unit.motion;
    motion.detour = {obstacle.entity,    obstacle.cell,    motion.queuedOrder.value_or(unit.order),
                     unit.target.entity, unit.target.cell, motion.destination,
                     motion.quarry};
    queueOrder(world, unit, Order::Attack);
    const bool bites = enemy && enemy->is(ObjectKind::Infantry);
    unit.target = !unit.has(Trait::Dog) || bites ? obstacle : Target{};
    halt(world, unit);
}

void resumeAfterObstacle(World& world, Entity& unit)
{
    const Detour detour = *unit.motion.detour;
    const Entity* enemy = world.entities.find(detour.obstacle);
    const Target obstacle{detour.obstacle, detour.wall};
    if (detour.wall ? world.ground.at(*detour.wall).land == Land::Wall
                    : enemy && enemy->isActive()) {
        if (unit.target != obstacle)
            unit.motion.detour.reset();
        return;
    }
    unit.motion.detour.reset();
    unit.motion.queuedOrder.reset();
    queueOrder(world, unit, detour.order);
    unit.target = {detour.target, detour.targetCell};
    if (const Entity* quarry = world.entities.find(detour.quarry))
        pursue(world, unit, *quarry);
    else if (detour.destination && detour.quarry == noEntity)
        steerTo(world, unit, *detour.destination);
}

ThreatMap threatsTo(const World& world, HouseId house)
{
    const House& wary = world.house(house);
    ThreatMap threats(world.floor.rect());
    for (const Entity& entity : world.entities) {
        // The computer is wary even of its allies.
        if (entity.isShown() && entity.house != house && !isFlying(entity)
            && !(wary.human && wary.isAlliedTo(entity.house)))
            threats.add(entity.cell(), entity.type->points);
    }
    return threats;
}

} // namespace sortie
