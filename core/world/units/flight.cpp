#include "core/world/units/flight.h"

#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/movement.h"
#include "core/world/units/transports.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int pixel = 10;
constexpr int climbRate = 11;
constexpr int hoverReach = 16;
constexpr int brakingDistance = 3 * cellSpan;
constexpr int lowestThrottle = 32;
constexpr int groundLevel = Entity::flightLevel - Entity::flightLevel / 3;

int airSpeedOf(const World& world, const Entity& aircraft)
{
    return throttled(
        std::min(world.house(aircraft.house).handicap.airSpeed.of(aircraft.type->speed), 255),
        aircraft.flight.throttle);
}

void turnInTheAir(Entity& aircraft)
{
    Flight& flight = aircraft.flight;
    const int rate = std::clamp(aircraft.type->turnRate, 1, 127);
    flight.course = turnedTowards(flight.course, flight.courseGoal, rate);
    if (aircraft.has(Trait::FixedWing))
        aircraft.facing = flight.bodyGoal = flight.course;
    aircraft.facing = aircraft.turret = turnedTowards(aircraft.facing, flight.bodyGoal, rate);
}

void flyForward(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    const Point position = flownOn(aircraft.position, aircraft.flight.course,
                                   airSpeedOf(world, aircraft), aircraft.flight.carry);
    if (!world.floor.rect().contains(cellOf(position)))
        return;
    const bool changesCell = cellOf(position) != aircraft.cell();
    aircraft.position = position;
    if (!changesCell)
        return;
    moveBerth(world, aircraft, aircraft.cell());
    if (!aircraft.hasBeenInside && world.bounds().contains(aircraft.cell()))
        aircraft.hasBeenInside = world.presenceStale = true;
    look(sim, aircraft);
}

void touchDown(Sim sim, Entity& aircraft)
{
    aircraft.flight.climb = Climb::Level;
    aircraft.flight.throttle = 0;
    clearDestination(aircraft);
    discoverIfInSight(sim, aircraft);
    // A plane can come down whole only on a runway.
    if (aircraft.has(Trait::FixedWing) && aircraft.order != Order::Enter)
        kill(sim, aircraft);
}

void sink(Sim sim, Entity& aircraft)
{
    const int altitude = std::max(0, aircraft.altitude - climbRate);
    const bool commits = aircraft.altitude >= groundLevel && altitude < groundLevel
                         && !aircraft.has(Trait::FixedWing);
    if (commits && !isClearToLand(sim.world, aircraft, aircraft.cell())) {
        aircraft.flight.climb = Climb::Up;
        return;
    }
    if (commits)
        clearDestination(aircraft);
    aircraft.altitude = altitude;
    if (altitude == 0)
        touchDown(sim, aircraft);
}

} // namespace

Point flownOn(Point from, Facing course, int speed, int& carry)
{
    const int owed = speed + carry;
    carry = owed % pixel;
    return strideAlong(from, course, owed - carry);
}

Facing parkedFacingOf(const World& world, const Entity& aircraft)
{
    return facingOf(aircraft.has(Trait::FixedWing)                 ? 2
                    : roleOf(world, aircraft) == TypeRole::Chinook ? 0
                                                                   : 1);
}

bool takeOff(const World& world, Entity& aircraft)
{
    Flight& flight = aircraft.flight;
    const bool up = aircraft.altitude >= Entity::flightLevel;
    flight.climb = up ? Climb::Level : Climb::Up;
    if (up || aircraft.has(Trait::FixedWing)) {
        flight.throttle = fullThrottle;
    } else if (aircraft.altitude == 0) {
        shutDoor(world, aircraft);
        flight.course = flight.courseGoal = aircraft.facing;
    }
    return up;
}

bool land(const World& world, Entity& aircraft)
{
    Flight& flight = aircraft.flight;
    const bool down = aircraft.altitude == 0;
    flight.climb = down ? Climb::Level : Climb::Down;
    if (aircraft.has(Trait::FixedWing)) {
        // The throttle makes up for a house's air speed, so that the run ends on the runway.
        const std::int64_t bias =
            std::max<std::int64_t>(1, world.house(aircraft.house).handicap.airSpeed.raw);
        flight.throttle = down ? 0
                               : Fraction{Fraction::one * Fraction::one / bias}.of(
                                   martialOf(world, aircraft).landingThrottle);
        flight.throttle = std::min(flight.throttle, 4 * fullThrottle);
    }
    return down;
}

int steerAt(Entity& aircraft, Point goal)
{
    const int distance = distanceBetween(aircraft.position, goal);
    aircraft.flight.courseGoal = roughFacingBetween(aircraft.position, goal);
    if (!aircraft.has(Trait::FixedWing))
        aircraft.flight.throttle =
            distance < hoverReach
                ? 0
                : std::clamp(std::min(distance, brakingDistance) / 3, lowestThrottle, fullThrottle);
    return distance < hoverReach ? 0 : distance;
}

void fly(Sim sim, Entity& aircraft)
{
    Flight& flight = aircraft.flight;
    turnInTheAir(aircraft);
    if (flight.throttle > 0)
        flyForward(sim, aircraft);
    if (!aircraft.isActive() || !aircraft.boarding.door.isShut(sim.world.frame))
        return;
    if (flight.climb == Climb::Down) {
        sink(sim, aircraft);
    } else if (flight.climb == Climb::Up) {
        aircraft.altitude = std::min(Entity::flightLevel, aircraft.altitude + climbRate);
        if (aircraft.altitude == Entity::flightLevel)
            flight.climb = Climb::Level;
    }
}

bool isClearToLand(const World& world, const Entity& helicopter, Cell cell)
{
    if (!world.bounds().contains(cell))
        return false;
    const Entity* other = occupantOf(world, cell);
    return other ? other == &helicopter || other->id == helicopter.mind.partner
                 : isClearFor(world, cell, {});
}

} // namespace sortie
