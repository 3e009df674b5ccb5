#include "core/world/units/flight.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"

namespace sortie {
namespace {

constexpr int climbRate = 11;

int airSpeedOf(const World& world, const Entity& aircraft)
{
    return std::clamp(world.house(aircraft.house).handicap.airSpeed.of(aircraft.type->speed), 1,
                      255);
}

void turnAircraft(Entity& aircraft, Facing heading)
{
    aircraft.facing = aircraft.turret =
        turnedTowards(aircraft.facing, heading, std::max(1, aircraft.type->turnRate));
}

void carryTo(Sim sim, Entity& aircraft, Point position)
{
    World& world = sim.world;
    const bool changesCell = cellOf(position) != aircraft.cell();
    aircraft.position = position;
    if (!changesCell)
        return;
    moveBerth(world, aircraft, aircraft.cell());
    if (!aircraft.hasBeenInside && world.bounds().contains(aircraft.cell()))
        aircraft.hasBeenInside = world.presenceStale = true;
    look(sim, aircraft);
}

} // namespace

bool climb(Entity& aircraft)
{
    if (aircraft.altitude >= Entity::flightLevel)
        return true;
    aircraft.altitude = std::min(Entity::flightLevel, aircraft.altitude + climbRate);
    return false;
}

bool descend(Sim sim, Entity& aircraft)
{
    aircraft.altitude = std::max(0, aircraft.altitude - climbRate);
    if (aircraft.altitude == 0)
        discoverIfInSight(sim, aircraft);
    return aircraft.altitude == 0;
}

bool flyTo(Sim sim, Entity& aircraft, Point goal)
{
    const int distance = distanceBetween(aircraft.position, goal);
    const bool hovers = !aircraft.has(Trait::FixedWing);
    if (hovers && distance == 0)
        return true;
    if (!climb(aircraft))
        return false;
    const Facing heading = facingBetween(aircraft.position, goal);
    constexpr int brakingDistance = 3 * cellSpan;
    if (!hovers || distance > brakingDistance) {
        flyOn(sim, aircraft, heading);
        return !hovers && distance < 2 * cellSpan;
    }
    turnAircraft(aircraft, heading);
    const int speed = airSpeedOf(sim.world, aircraft) * std::max(distance / 3, 32) / 256;
    carryTo(sim, aircraft, distance < 16 ? goal : movedTowards(aircraft.position, goal, speed + 1));
    return aircraft.position == goal;
}

void flyOn(Sim sim, Entity& aircraft, Facing heading)
{
    if (!climb(aircraft))
        return;
    turnAircraft(aircraft, heading);
    carryTo(sim, aircraft,
            movedAlong(aircraft.position, aircraft.facing, airSpeedOf(sim.world, aircraft)));
}

} // namespace sortie
