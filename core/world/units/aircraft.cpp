#include "core/world/units/aircraft.h"

#include "core/world/combat/targets.h"
#include "core/world/houses/base_layout.h"
#include "core/world/map/claims.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/air_orders.h"
#include "core/world/units/entering.h"
#include "core/world/units/flight.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesAtEase = 45;
constexpr int creditsForRepair = 100;

bool isPlane(const Entity& aircraft)
{
    return aircraft.has(Trait::FixedWing);
}

bool isArmed(const World& world, const Entity& aircraft)
{
    return factsOf(world, aircraft).primary != nullptr;
}

void flyTo(World& world, Entity& aircraft, Order order, Point destination)
{
    setOrder(world, aircraft, order);
    setDestination(aircraft, destination);
}

void idleOnTheGround(World& world, Entity& aircraft)
{
    if (!aircraft.loaner) {
        aircraft.target = {};
        clearDestination(aircraft);
        setOrder(world, aircraft, Order::Guard);
    } else if (isPlane(aircraft) || aircraft.cargo.empty()) {
        setOrder(world, aircraft, Order::Retreat);
    } else {
        setOrder(world, aircraft, aircraft.team != noLiveTeam ? Order::Guard : Order::Unload);
    }
}

void idlePlane(World& world, Entity& plane)
{
    if (plane.team != noLiveTeam)
        return;
    if (plane.loaner)
        setOrder(world, plane, isArmed(world, plane) ? Order::Hunt : Order::Guard);
    else if (!headForDock(world, plane))
        setOrder(world, plane, Order::Retreat);
}

void idleHelicopter(World& world, Entity& helicopter)
{
    const bool inTeam = helicopter.team != noLiveTeam;
    const bool laden = !helicopter.cargo.empty();
    const bool armed = !laden && isArmed(world, helicopter);
    if (helicopter.loaner && armed)
        setOrder(world, helicopter,
                 helicopter.ammo == 0 ? Order::Retreat
                 : inTeam             ? Order::Guard
                                      : Order::Hunt);
    else if (helicopter.loaner && laden && inTeam)
        setOrder(world, helicopter, Order::Guard);
    else if (armed ? !headForDock(world, helicopter) : laden || !inTeam)
        flyTo(world, helicopter, helicopter.loaner && laden ? Order::Unload : Order::Move,
              refugeOf(world, helicopter));
}

/// A vehicle that has strayed from its base: the nearest, but harvesters seem nearer and those
/// with anti-aircraft weapons farther.
EntityId strayVehicleFor(const World& world, const Entity& aircraft)
{
    EntityId best;
    int least = 0;
    for (const Entity& other : world.entities) {
        if (!other.is(ObjectKind::Vehicle) || !other.isActive()
            || world.house(aircraft.house).isAlliedTo(other.house)
            || isInBase(world.house(other.house), other.position))
            continue;
        const Weapon* weapon = factsOf(world, other).primary;
        const int distance = distanceBetween(aircraft.position, other.position)
                             * (weapon && weapon->projectile.hitsAir ? 2 : 1)
                             / (other.has(Trait::Harvester) ? 2 : 1);
        if (best == noEntity || distance < least) {
            best = other.id;
            least = distance;
        }
    }
    return best;
}

bool headForDepot(World& world, Entity& aircraft)
{
    const Entity* dock = world.entities.find(aircraft.mind.partner);
    if (!isAtMost(aircraft, world.tuning->yellow)
        || world.house(aircraft.house).credits() < creditsForRepair
        || (dock && roleOf(world, *dock) == TypeRole::Depot))
        return false;
    for (const Entity& depot : world.entities) {
        if (roleOf(world, depot) == TypeRole::Depot && canDockAt(world, aircraft, depot)) {
            sendInto(world, aircraft, depot);
            return true;
        }
    }
    return false;
}

int standByForComputer(World& world, Entity& aircraft)
{
    const House& house = world.house(aircraft.house);
    const bool docked = aircraft.mind.partner != noEntity;
    if (headForDepot(world, aircraft)
        || (aircraft.ammo == 0 && isArmed(world, aircraft) && !docked && !isPlane(aircraft)
            && headForDock(world, aircraft)))
        return 1;
    if (aircraft.target) {
        setOrder(world, aircraft, Order::Attack);
        return 1;
    }
    if (!isArmed(world, aircraft))
        return framesAtEase;
    if (!docked && aircraft.altitude == 0) {
        if (!isPlane(aircraft))
            aircraft.flight.climb = Climb::Up;
        return framesAtEase;
    }
    const bool besieged = house.buildsBase && house.agenda.attackedAt > 0
                          && world.frame < house.agenda.attackedAt + framesPerMinute;
    const EntityId stray = besieged ? noEntity : strayVehicleFor(world, aircraft);
    // The game then looks round as any guard does, and so forgets a stray that is out of range.
    aircraft.target = {stray};
    pickTarget(world, aircraft, Scan::InRange);
    if (stray == noEntity)
        return framesToNextThought(world, aircraft);
    setOrder(world, aircraft, Order::Attack);
    return 1;
}

int standBy(World& world, Entity& aircraft)
{
    const int usual = world.tuning->figuresOf(aircraft.order).frames;
    if (aircraft.altitude < Entity::flightLevel)
        return world.house(aircraft.house).human ? usual : standByForComputer(world, aircraft);
    if (aircraft.team != noLiveTeam)
        return usual;
    if (isArmed(world, aircraft))
        idleAircraft(world, aircraft);
    else
        flyTo(world, aircraft, Order::Move, centreOf(aircraft.cell()));
    return 1;
}

int huntFromHelicopter(Sim sim, Entity& helicopter)
{
    World& world = sim.world;
    if (helicopter.ammo == 0) {
        leaveTeam(sim, helicopter);
        idleAircraft(world, helicopter);
        return framesToNextThought(world, helicopter);
    }
    if (pickPrey(world, helicopter))
        setOrder(world, helicopter, Order::Attack);
    else
        idleAircraft(world, helicopter);
    return 1;
}

/// A plane simply flies on, and a helicopter makes for its house's edge.
int flyAway(World& world, Entity& aircraft)
{
    if (!takeOff(world, aircraft))
        return 1;
    if (!isPlane(aircraft))
        aircraft.flight.courseGoal = aircraft.flight.bodyGoal =
            facingOf(2 * (static_cast<int>(world.house(aircraft.house).edge) % 4));
    return framesToNextThought(world, aircraft);
}

/// One that is only lent to the player, or has run dry for the computer, is of no use to its team.
bool isDoneWithTeam(const World& world, const Entity& aircraft)
{
    return aircraft.hasBeenInside && (isPlane(aircraft) || aircraft.cargo.empty())
           && (world.house(aircraft.house).human ? aircraft.loaner : aircraft.ammo == 0);
}

} // namespace

int framesToNextThought(World& world, const Entity& aircraft)
{
    return world.tuning->figuresOf(aircraft.order).frames + world.random.between(0, 2);
}

bool pickPrey(World& world, Entity& aircraft)
{
    if (!aircraft.target && world.scenario->settings.multiplayer)
        aircraft.target = {bestTarget(world, aircraft, Scan::Everywhere, Quarry::Harvesters)};
    return pickTarget(world, aircraft, Scan::Everywhere);
}

void idleAircraft(World& world, Entity& aircraft)
{
    if (isFlying(aircraft))
        (isPlane(aircraft) ? idlePlane : idleHelicopter)(world, aircraft);
    else
        idleOnTheGround(world, aircraft);
}

void breakOff(Sim sim, Entity& aircraft)
{
    if (isFlying(aircraft) && isDoneWithTeam(sim.world, aircraft))
        leaveTeam(sim, aircraft);
    if (aircraft.isActive())
        idleAircraft(sim.world, aircraft);
}

int followOrderInTheAir(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    switch (aircraft.order) {
    case Order::Attack:
        return isPlane(aircraft) ? attackFromPlane(sim, aircraft)
                                 : attackFromHelicopter(sim, aircraft);
    case Order::Hunt:
    case Order::Rescue:
        return isPlane(aircraft) ? attackFromPlane(sim, aircraft)
                                 : huntFromHelicopter(sim, aircraft);
    case Order::Move:
    case Order::QMove:
        return flyToDestination(world, aircraft);
    case Order::Unload:
        if (!isPlane(aircraft))
            return landAndUnload(sim, aircraft);
        // A team's Unload step takes a plane's destination away, and so it never drops anybody.
        aircraft.target = {};
        if (aircraft.motion.destination)
            aircraft.target.cell = cellOf(*aircraft.motion.destination);
        return attackFromPlane(sim, aircraft);
    case Order::Enter:
        return returnToDock(sim, aircraft);
    case Order::Retreat:
        return flyAway(world, aircraft);
    case Order::Guard:
    case Order::Sticky:
    case Order::AreaGuard:
        return standBy(world, aircraft);
    default:
        return framesPerMinute / 2;
    }
}

bool paradrop(Sim sim, Entity& soldier, Point point)
{
    World& world = sim.world;
    const Cell cell = cellOf(point);
    const auto spot =
        soldier.is(ObjectKind::Infantry) ? freeSpotIn(world, cell, point) : centreOf(cell);
    if (!spot || !world.bounds().contains(cell)
        || passageFor(world, soldier, cell) != Passage::Open)
        return false;
    soldier.altitude = Entity::flightLevel;
    soldier.sinking = 0;
    soldier.facing = facingOf(4);
    setOrder(world, soldier, Order::Guard);
    // Queued, or he would find himself idle on landing.
    if (soldier.is(ObjectKind::Infantry) && !world.house(soldier.house).human)
        queueOrder(world, soldier, Order::Hunt);
    putOnMap(sim, soldier, *spot);
    return true;
}

} // namespace sortie
