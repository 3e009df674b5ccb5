#include "core/world/units/movement.h"

#include "core/world/map/occupancy.h"
#include "core/world/units/driving.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/plain_movement.h"
#include "core/world/units/routes.h"
#include "core/world/units/scatter.h"
#include "core/world/units/walking.h"

namespace sortie {
namespace {

bool movesByHabit(const World& world, const Entity& unit)
{
    return world.has(Feature::HabitsOfMoving) && unit.kind() <= ObjectKind::Ship;
}

void actOnDestination(World& world, Entity& unit)
{
    unit.motion.redirected = false;
    unit.motion.tolerance = Passage::Open;
    if (!unit.isActive())
        return;
    if (unit.is(ObjectKind::Infantry))
        redirectSoldier(world, unit);
    else
        redirectVehicle(world, unit);
}

void redirect(World& world, Entity& unit, Point destination, EntityId quarry)
{
    Motion& motion = unit.motion;
    if (!movesByHabit(world, unit)) {
        setDestination(unit, destination);
        return;
    }
    const bool same = motion.destination && motion.quarry == quarry
                      && (quarry != noEntity || motion.destination == destination);
    if (same && !unit.is(ObjectKind::Infantry))
        return;
    motion.destination = destination;
    motion.quarry = quarry;
    wake(unit);
    actOnDestination(world, unit);
}

void keepUpWithQuarry(const World& world, Entity& unit)
{
    const Entity* quarry = world.entities.find(unit.motion.quarry);
    if (quarry && quarry->isActive() && unit.motion.destination)
        unit.motion.destination = markOf(world, *quarry);
    else
        clearDestination(unit);
}

bool loitersOnBuilding(const World& world, const Entity& unit)
{
    return (unit.order == Order::Guard || unit.order == Order::AreaGuard)
           && !unit.motion.queuedOrder && !unit.motion.stepEnd && !unit.motion.emerging
           && unit.mind.partner == noEntity && world.occupants.at(unit.cell()).building != noEntity;
}

} // namespace

void setDestination(Entity& unit, Point destination)
{
    if (!isHeadingFor(unit, cellOf(destination))) {
        unit.motion.route.clear();
        unit.motion.redirected = true;
    }
    unit.motion.destination = destination;
    unit.motion.quarry = noEntity;
    wake(unit);
}

void clearDestination(Entity& unit)
{
    unit.motion.destination.reset();
    unit.motion.quarry = noEntity;
    unit.motion.route.clear();
    unit.motion.waits = 0;
}

void steerTo(World& world, Entity& unit, Point destination)
{
    redirect(world, unit, destination, noEntity);
}

void pursue(World& world, Entity& unit, const Entity& quarry)
{
    redirect(world, unit, markOf(world, quarry), quarry.id);
}

void halt(World& world, Entity& unit)
{
    const bool wasBound = unit.motion.destination.has_value();
    const bool habits = movesByHabit(world, unit);
    if (wasBound || !habits || unit.is(ObjectKind::Infantry))
        clearDestination(unit);
    if (wasBound && habits)
        actOnDestination(world, unit);
}

Point seemingPlace(const World& world, Point place)
{
    const auto coarse = [](int value) { return (value & ~15) + 8; };
    return world.has(Feature::HabitsOfMoving) ? Point{coarse(place.x), coarse(place.y)} : place;
}

int distanceToPlace(const World& world, const Entity& unit, Point place)
{
    return distanceBetween(unit.position, seemingPlace(world, place));
}

int distanceToEntity(const World& world, const Entity& unit, const Entity& other)
{
    const int size = other.is(ObjectKind::Building) ? other.type->width + other.type->height : 0;
    return std::max(0, distanceBetween(unit.position, markOf(world, other)) - size * cellSpan / 4);
}

int distanceToDestination(const World& world, const Entity& unit)
{
    const Entity* quarry = world.entities.find(unit.motion.quarry);
    return quarry ? distanceToEntity(world, unit, *quarry)
                  : distanceToPlace(world, unit, *unit.motion.destination);
}

void turnHull(Entity& unit, Facing facing)
{
    unit.motion.heading = facing == unit.facing ? std::nullopt : std::optional(facing);
    wake(unit);
}

int topSpeedOf(const World& world, const Entity& unit)
{
    if (unit.motion.pace)
        return unit.motion.pace->speed;
    return std::min(
        world.house(unit.house).handicap.groundSpeed.of(unit.upgrades.speed.of(unit.type->speed)),
        255);
}

int throttleOn(const World& world, Cell cell, Locomotion locomotion)
{
    const int percent = world.rules->speedPercent(world.ground.at(cell).land, locomotion);
    const int throttle = Fraction{std::min(percent, 100) * Fraction::one / 100}.of(255);
    return throttle > 0 ? throttle : 128;
}

void advanceOverGround(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (!movesByHabit(world, unit)) {
        if (unit.isMoving())
            advancePlainly(sim, unit);
        else if (isTurning(unit))
            turnOnTheSpot(world, unit);
        return;
    }
    if (unit.motion.detour)
        resumeAfterObstacle(world, unit);
    if (unit.motion.quarry != noEntity)
        keepUpWithQuarry(world, unit);
    if (unit.motion.redirected)
        actOnDestination(world, unit);
    if (unit.is(ObjectKind::Infantry))
        walk(sim, unit);
    else
        drive(sim, unit);
    if (unit.isActive() && loitersOnBuilding(world, unit))
        scatter(world, unit, {.forced = true, .insistent = true});
}

} // namespace sortie
