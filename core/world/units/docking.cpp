#include "core/world/units/air_orders.h"

#include "core/world/map/occupancy.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/flight.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

// The game's figures. An aircraft stands that far from the corner of its pad.
constexpr Point helipadSpot{256, 192};
constexpr Point airfieldSpot{384, 298};
constexpr Cell circuitSize{6, 5};
constexpr int downwindThrottle = 200;
constexpr int crosswindThrottle = 140;
constexpr int checkpointReach = cellSpan / 2;
constexpr int glideDistance = 4 * cellSpan;
constexpr int framesBetweenBearings = 3;
constexpr int framesToReadyHelipad = 27;
constexpr int framesToReadyAirfield = 2;

enum class DockStage : std::uint8_t {
    Climbing,
    Stacking,
    Downwind,
    Crosswind,
    Approaching,
    Landing
};

Point dockingPointOf(const World& world, const Entity& host)
{
    const TypeRole role = roleOf(world, host);
    if (role != TypeRole::Helipad && role != TypeRole::Airfield)
        return host.centre();
    const Point spot = role == TypeRole::Helipad ? helipadSpot : airfieldSpot;
    return cornerOf(host.cell()).moved(spot.x, spot.y);
}

bool isClaimedByOther(const World& world, const Entity& pad, EntityId claimant)
{
    return std::ranges::any_of(world.entities, [&](const Entity& other) {
        return other.mind.partner == pad.id && other.id != claimant
               && other.is(ObjectKind::Aircraft);
    });
}

bool isOpenForUse(const Entity& building)
{
    return building.isActive() && building.order != Order::Construction
           && building.order != Order::Selling;
}

TypeRole padRoleFor(const ObjectType& type)
{
    return type.has(Trait::FixedWing) ? TypeRole::Airfield : TypeRole::Helipad;
}

/// A plane flies three sides of a box, which lies towards the middle of the map.
void flyCircuit(const World& world, Entity& plane, const Entity& airfield)
{
    const auto stage = stageOf<DockStage>(plane);
    const CellRect bounds = world.bounds();
    const Cell middle = middleCellOf(world, airfield);
    const int east = middle.x - bounds.x > bounds.width / 2 ? -circuitSize.x : circuitSize.x;
    const int south = middle.y - bounds.y > bounds.height / 2 ? -circuitSize.y : circuitSize.y;
    if (stage != DockStage::Stacking)
        plane.flight.throttle = stage == DockStage::Downwind ? downwindThrottle : crosswindThrottle;
    const Cell checkpoint = middle.moved(stage == DockStage::Stacking ? 0 : east,
                                         stage == DockStage::Crosswind ? 0 : south);
    if (steerAt(plane, centreOf(checkpoint)) < checkpointReach)
        ++plane.mind.phase;
}

int approachDock(const World& world, Entity& aircraft, const Entity& host)
{
    const int distance = steerAt(aircraft, dockingPointOf(world, host));
    const bool plane = aircraft.has(Trait::FixedWing);
    if (plane ? distance < glideDistance : distance == 0 && !host.isMoving())
        enterStage(aircraft, DockStage::Landing);
    const bool near = plane || distance < checkpointReach;
    aircraft.flight.bodyGoal = near ? parkedFacingOf(world, aircraft) : aircraft.flight.courseGoal;
    return near ? 1 : framesBetweenBearings;
}

void settleOn(World& world, Entity& aircraft, Entity& host)
{
    const TypeRole role = roleOf(world, host);
    if (role == TypeRole::Helicarrier) {
        board(world, aircraft, host);
        wake(host);
        return;
    }
    wake(host);
    aircraft.flight.rearming =
        role != TypeRole::Depot && (aircraft.ammo < aircraft.type->ammo || aircraft.target);
    aircraft.gunnery.restockAt =
        world.frame + (role == TypeRole::Helipad ? framesToReadyHelipad : framesToReadyAirfield);
    setOrder(world, aircraft, aircraft.flight.rearming ? Order::Sleep : Order::Guard);
}

} // namespace

bool canDockAt(const World& world, const Entity& aircraft, const Entity& host)
{
    const TypeRole role = roleOf(world, host);
    if (!isOpenForUse(host) || !world.house(host.house).isAlliedTo(aircraft.house))
        return false;
    if (role == TypeRole::Helicarrier)
        return !aircraft.has(Trait::FixedWing) && std::ssize(host.cargo) < host.type->passengers;
    return (role == padRoleFor(*aircraft.type) || role == TypeRole::Depot)
           && !isClaimedByOther(world, host, aircraft.id);
}

const Entity* freePadFor(const World& world, HouseId house, const ObjectType& type,
                         EntityId claimant)
{
    const Entity* aircraft = world.entities.find(claimant);
    const auto distanceTo = [&](const Entity& pad) {
        return aircraft ? distanceBetween(aircraft->position, pad.centre()) : 0;
    };
    const Entity* nearest = nullptr;
    for (const Entity& pad : world.entities) {
        if (pad.house == house && roleOf(world, pad) == padRoleFor(type) && isOpenForUse(pad)
            && (!nearest || distanceTo(pad) < distanceTo(*nearest))
            && !isClaimedByOther(world, pad, claimant))
            nearest = &pad;
    }
    return nearest;
}

bool headForDock(World& world, Entity& aircraft)
{
    const auto distanceTo = [&](const Entity& host) {
        return distanceBetween(aircraft.position, host.centre());
    };
    const Entity* dock = factsOf(world, aircraft).primary
                             ? freePadFor(world, aircraft.house, *aircraft.type, aircraft.id)
                             : nullptr;
    for (const Entity& ship : world.entities) {
        if (ship.house == aircraft.house && roleOf(world, ship) == TypeRole::Helicarrier
            && canDockAt(world, aircraft, ship) && (!dock || distanceTo(ship) < distanceTo(*dock)))
            dock = &ship;
    }
    clearDestination(aircraft);
    aircraft.mind.partner = dock ? dock->id : noEntity;
    if (dock) {
        setOrder(world, aircraft, Order::Enter);
        enterStage(aircraft, DockStage::Climbing);
    }
    return dock != nullptr;
}

Point refugeOf(const World& world, const Entity& aircraft)
{
    // The game's figure: a pad, though taken, seems that many times nearer.
    constexpr int padAppeal = 4;
    Cell refuge = aircraft.cell();
    std::optional<int> least;
    for (const Entity& building : world.entities) {
        if (!building.is(ObjectKind::Building) || !building.isActive()
            || building.house != aircraft.house)
            continue;
        const bool pad = factsOf(world, aircraft).primary
                         && roleOf(world, building) == padRoleFor(*aircraft.type);
        const int distance =
            distanceBetween(aircraft.position, markOf(world, building)) / (pad ? padAppeal : 1);
        if (!least || distance < *least) {
            least = distance;
            refuge = middleCellOf(world, building);
        }
    }
    return centreOf(refuge);
}

int returnToDock(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    Entity* host = world.entities.find(aircraft.mind.partner);
    const auto stage = stageOf<DockStage>(aircraft);
    if (!host || !canDockAt(world, aircraft, *host)) {
        aircraft.mind.partner = noEntity;
        if (isFlying(aircraft))
            takeOff(world, aircraft);
        idleAircraft(world, aircraft);
    } else if (stage == DockStage::Climbing) {
        if (takeOff(world, aircraft))
            enterStage(aircraft, aircraft.has(Trait::FixedWing) ? DockStage::Stacking
                                                                : DockStage::Approaching);
    } else if (stage == DockStage::Approaching) {
        return approachDock(world, aircraft, *host);
    } else if (stage != DockStage::Landing) {
        flyCircuit(world, aircraft, *host);
    } else if (aircraft.flight.climb == Climb::Up || host->isMoving()) {
        enterStage(aircraft, DockStage::Climbing);
    } else if (land(world, aircraft)) {
        settleOn(world, aircraft, *host);
    }
    return 1;
}

void parkOn(Sim sim, Entity& aircraft, const Entity& pad)
{
    aircraft.mind.partner = pad.id;
    aircraft.facing = parkedFacingOf(sim.world, aircraft);
    putOnMap(sim, aircraft, dockingPointOf(sim.world, pad));
}

void rearm(World& world, Entity& aircraft)
{
    const Entity* pad = world.entities.find(aircraft.mind.partner);
    const bool served = pad && pad->isActive() && aircraft.order == Order::Sleep;
    if (served && world.frame < aircraft.gunnery.restockAt)
        return;
    if (!served || aircraft.ammo >= aircraft.type->ammo) {
        aircraft.flight.rearming = false;
        if (aircraft.order == Order::Sleep)
            setOrder(world, aircraft, Order::Guard);
        return;
    }
    ++aircraft.ammo;
    ++world.recruitsVersion;
    // Short of power it takes longer, though at most twice as long.
    const House& house = world.house(pad->house);
    const int usual = world.tuning->reloadFrames;
    const std::int64_t slowed =
        std::int64_t{usual} * house.powerDrain / std::max(1, house.powerOutput);
    aircraft.gunnery.restockAt =
        world.frame
        + static_cast<int>(std::clamp<std::int64_t>(slowed, usual, 2 * std::int64_t{usual}));
}

} // namespace sortie
