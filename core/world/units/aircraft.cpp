#include "core/world/units/aircraft.h"

#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/deploying.h"
#include "core/world/units/flight.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

bool isPlane(const Entity& aircraft)
{
    return aircraft.has(Trait::FixedWing);
}

bool isLandingPlace(const World& world, const Entity& aircraft, Cell cell)
{
    bool clear = world.ground.isPassable(cell, Locomotion::Track) && !buildingAt(world, cell);
    forEachUnitIn(world, cell, [&](const Entity& other) { clear &= &other == &aircraft; });
    return clear;
}

/// Flies to its destination, or beside it if that is taken, and lands. Answers whether it is down.
bool flyAndLand(Sim sim, Entity& helicopter)
{
    World& world = sim.world;
    Cell cell = cellOf(helicopter.motion.destination.value_or(helicopter.position));
    if (world.bounds().contains(cell) && !isLandingPlace(world, helicopter, cell)) {
        const auto isClear = [&](Cell other) { return isLandingPlace(world, helicopter, other); };
        cell = nearestCell(world, cell, 16, helicopter.id.value, isClear).value_or(cell);
    }
    helicopter.motion.destination = centreOf(cell);
    if (!flyTo(sim, helicopter, centreOf(cell)) || !descend(sim, helicopter))
        return false;
    clearDestination(helicopter);
    return true;
}

void circle(Sim sim, Entity& plane)
{
    flyOn(sim, plane, {static_cast<std::uint8_t>(plane.facing.value + 32)});
}

void dropParatrooper(Sim sim, Entity& plane)
{
    World& world = sim.world;
    Entity& trooper = *world.entities.find(plane.cargo.back());
    if (!world.bounds().contains(plane.cell())
        || passageFor(world, trooper, plane.cell()) != Passage::Open)
        return;
    plane.cargo.pop_back();
    trooper.altitude = Entity::flightLevel;
    putOnMap(sim, trooper, standingPoint(world, *trooper.type, plane.cell(), plane.position));
    leaveTeam(sim, trooper);
    setOrder(world, trooper, world.house(trooper.house).human ? Order::Guard : Order::Hunt);
    plane.mind.reloadAt = world.frame + 4;
    if (plane.cargo.empty())
        plane.ammo = 0;
}

void makeAttackRun(Sim sim, Entity& plane, Point aim)
{
    World& world = sim.world;
    const Facing heading = facingBetween(plane.position, aim);
    const int distance = distanceBetween(plane.position, aim);
    const bool lined = std::abs(turnBetween(plane.facing, heading)) <= 16;
    const bool loaded = world.frame >= plane.mind.reloadAt;
    if (!plane.cargo.empty()) {
        if (loaded && distance < 2 * cellSpan)
            dropParatrooper(sim, plane);
    } else if (loaded && lined && isFlying(plane) && isInRange(world, plane, plane.target)) {
        fire(sim, plane);
        if (plane.mind.secondShot)
            fire(sim, plane);
    }
    // Too near to turn onto the target, it flies on and comes round again.
    if (!lined && distance < 2 * cellSpan && world.frame >= plane.mind.timer)
        plane.mind.timer = world.frame + 30;
    if (plane.isActive())
        flyOn(sim, plane, world.frame < plane.mind.timer ? plane.facing : heading);
}

/// Where to hover and fire. In a solo mission it must be somewhere that the player has seen.
std::optional<Point> hoveringPlace(const World& world, const Entity& helicopter, Point aim)
{
    std::optional<Point> nearest;
    const auto distanceTo = [&](Point place) {
        return distanceBetween(helicopter.position, place);
    };
    const int farthest =
        std::clamp(factsOf(world, helicopter).range - cellSpan, cellSpan + 1, 32 * cellSpan);
    for (int radius = farthest; radius > cellSpan && !nearest; radius -= cellSpan) {
        for (int turn = 0; turn < 256; turn += 16) {
            const Point place = movedAlong(aim, {static_cast<std::uint8_t>(turn)}, radius);
            const bool seen =
                world.scenario->settings.multiplayer || world.isRevealed(cellOf(place));
            if (seen && world.bounds().contains(cellOf(place))
                && (!nearest || distanceTo(place) < distanceTo(*nearest)))
                nearest = place;
        }
    }
    return nearest;
}

/// Answers false when it finds nowhere to fire from.
bool hoverAndFire(Sim sim, Entity& helicopter, Point aim)
{
    constexpr int framesToPrepare = 30;
    constexpr int framesBetweenPairs = 15;
    World& world = sim.world;
    Mind& mind = helicopter.mind;
    auto& place = helicopter.motion.destination;
    if (!place
        && !(isFlying(helicopter) && helicopter.hasBeenInside
             && isInRange(world, helicopter, helicopter.target))) {
        place = hoveringPlace(world, helicopter, aim);
        mind.pauseUntil = world.frame + framesToPrepare;
        return place.has_value();
    }
    if (world.frame < mind.pauseUntil)
        return true;
    if (place) {
        if (flyTo(sim, helicopter, *place))
            place.reset();
        return true;
    }
    const Facing heading = facingBetween(helicopter.position, aim);
    helicopter.facing = helicopter.turret = turnedTowards(helicopter.facing, heading, 8);
    if (climb(helicopter) && helicopter.facing == heading && world.frame >= mind.reloadAt) {
        fire(sim, helicopter);
        mind.pauseUntil = world.frame + (++mind.phase % 2 == 0 ? framesBetweenPairs : 0);
    }
    return true;
}

void attackFromAir(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    if (!aircraft.target && aircraft.order == Order::Hunt && aircraft.ammo != 0)
        pickTarget(world, aircraft, Scan::Everywhere);
    const auto aim = aimPointOf(world, aircraft.target);
    const bool spent = aircraft.ammo == 0 && aircraft.cargo.empty();
    if (spent)
        leaveTeam(sim, aircraft);
    if (!aim || spent || !factsOf(world, aircraft).primary) {
        const bool leaves =
            aircraft.loaner && aircraft.team == noLiveTeam && aircraft.order == Order::Hunt;
        beginAfresh(world, aircraft, leaves ? Order::Retreat : Order::Guard);
        if (!leaves)
            idleAircraft(world, aircraft);
    } else if (isPlane(aircraft)) {
        makeAttackRun(sim, aircraft, *aim);
    } else if (!hoverAndFire(sim, aircraft, *aim) && aircraft.team == noLiveTeam) {
        // It stays on its pad, or goes back there, and tries again later.
        aircraft.target = {};
        setOrder(world, aircraft, Order::Guard);
        aircraft.mind.thinkAt = world.frame + framesPerMinute / 10;
    }
}

void flyToDestination(Sim sim, Entity& aircraft)
{
    // A helicopter that arrives from outside holds its course while it picks a place to land.
    constexpr int framesToPickPlace = 15;
    if (!aircraft.hasBeenInside && !isPlane(aircraft) && aircraft.mind.phase++ < framesToPickPlace)
        return;
    const auto goal = aircraft.motion.destination;
    if (!goal || (isPlane(aircraft) ? flyTo(sim, aircraft, *goal) : flyAndLand(sim, aircraft))) {
        clearDestination(aircraft);
        setOrder(sim.world, aircraft, Order::Guard);
        idleAircraft(sim.world, aircraft);
    }
}

void landAndUnload(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    if (aircraft.cargo.empty()) {
        setOrder(world, aircraft, Order::Guard);
        idleAircraft(world, aircraft);
    } else if (isPlane(aircraft)) {
        if (!aircraft.mind.post)
            aircraft.mind.post = aircraft.cell();
        makeAttackRun(sim, aircraft, centreOf(*aircraft.mind.post));
    } else if (isFlying(aircraft)) {
        flyAndLand(sim, aircraft);
    } else if (world.frame >= aircraft.mind.thinkAt) {
        // The first beat opens the door.
        if (aircraft.mind.phase++ > 0)
            letOnePassengerOut(sim, aircraft);
        aircraft.mind.thinkAt = world.frame + 30;
    }
}

void returnToPad(Sim sim, Entity& aircraft)
{
    const Entity* pad = sim.world.entities.find(aircraft.mind.partner);
    if (!pad || !pad->isActive() || pad->house != aircraft.house) {
        beginAfresh(sim.world, aircraft, Order::Guard);
        return;
    }
    if (aircraft.mind.phase == 0) {
        aircraft.mind.phase = flyTo(sim, aircraft, pad->centre()) ? 1 : 0;
        return;
    }
    aircraft.position = movedTowards(aircraft.position, pad->centre(), 24);
    moveBerth(sim.world, aircraft, aircraft.cell());
    if (descend(sim, aircraft))
        setOrder(sim.world, aircraft, Order::Guard);
}

void rest(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    if (isFlying(aircraft)) {
        if (isPlane(aircraft))
            circle(sim, aircraft);
        if (aircraft.team == noLiveTeam && world.frame >= aircraft.mind.thinkAt)
            idleAircraft(world, aircraft);
        return;
    }
    if (world.frame < aircraft.mind.thinkAt)
        return;
    aircraft.mind.thinkAt = world.frame + world.tuning->reloadFrames;
    const bool onPad = buildingAt(world, aircraft.cell()) != nullptr;
    if (onPad && aircraft.ammo >= 0 && aircraft.ammo < aircraft.type->ammo) {
        ++aircraft.ammo;
        ++world.recruitsVersion;
    } else if (onPad && aircraft.order == Order::Guard && aircraft.team == noLiveTeam
               && !world.house(aircraft.house).human && factsOf(world, aircraft).primary) {
        aircraft.target = {bestTarget(world, aircraft, Scan::InRange)};
        if (aircraft.target)
            setOrder(world, aircraft, Order::Attack);
    }
}

void flyAway(Sim sim, Entity& aircraft)
{
    const auto edge = static_cast<int>(sim.world.house(aircraft.house).edge);
    if (!sim.world.bounds().contains(aircraft.cell()))
        leaveMap(sim, aircraft);
    else
        flyOn(sim, aircraft,
              isPlane(aircraft) ? aircraft.facing : Facing{static_cast<std::uint8_t>(edge * 64)});
}

} // namespace

const Entity* freePadFor(const World& world, HouseId house, const ObjectType& type,
                         EntityId claimant)
{
    const TypeRole wanted = type.has(Trait::FixedWing) ? TypeRole::Airfield : TypeRole::Helipad;
    for (const Entity& pad : world.entities) {
        if (pad.house != house || !pad.isActive() || roleOf(world, pad) != wanted)
            continue;
        const bool claimed = std::ranges::any_of(world.entities, [&](const Entity& other) {
            return other.mind.partner == pad.id && other.id != claimant
                   && other.is(ObjectKind::Aircraft);
        });
        if (!claimed)
            return &pad;
    }
    return nullptr;
}

void idleAircraft(World& world, Entity& aircraft)
{
    const bool armed = factsOf(world, aircraft).primary != nullptr;
    if (aircraft.order == Order::Retreat)
        return;
    if (aircraft.team != noLiveTeam || (!aircraft.loaner && !isFlying(aircraft))) {
        setOrder(world, aircraft, Order::Guard);
    } else if (aircraft.loaner) {
        const bool hunts = armed && aircraft.ammo != 0 && !world.house(aircraft.house).human;
        setOrder(world, aircraft,
                 !aircraft.cargo.empty() ? Order::Unload
                 : hunts                 ? Order::Hunt
                                         : Order::Retreat);
    } else if (const Entity* pad =
                   armed ? freePadFor(world, aircraft.house, *aircraft.type, aircraft.id)
                         : nullptr) {
        beginAfresh(world, aircraft, Order::Enter);
        aircraft.mind.partner = pad->id;
    } else {
        setOrder(world, aircraft, isPlane(aircraft) ? Order::Retreat : Order::Move);
        setDestination(aircraft, aircraft.motion.destination.value_or(aircraft.position));
    }
}

void updateAircraft(Sim sim, Entity& aircraft)
{
    switch (aircraft.order) {
    case Order::Attack:
    case Order::Hunt:
        attackFromAir(sim, aircraft);
        break;
    case Order::Move:
    case Order::QMove:
        flyToDestination(sim, aircraft);
        break;
    case Order::Unload:
        landAndUnload(sim, aircraft);
        break;
    case Order::Enter:
        returnToPad(sim, aircraft);
        break;
    case Order::Retreat:
        flyAway(sim, aircraft);
        break;
    default:
        rest(sim, aircraft);
    }
}

} // namespace sortie
