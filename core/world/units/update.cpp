#include "core/world/frame.h"

#include "core/world/combat/blasts.h"
#include "core/world/combat/burning.h"
#include "core/world/combat/cloaking.h"
#include "core/world/combat/defences.h"
#include "core/world/combat/gunnery.h"
#include "core/world/combat/posture.h"
#include "core/world/combat/shots.h"
#include "core/world/combat/targets.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/map/crates.h"
#include "core/world/map/gaps.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/flight.h"
#include "core/world/units/helicarriers.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"
#include "core/world/units/transports.h"

#include <limits>

namespace sortie {
namespace {

/// The game's figure.
constexpr int fastestDescent = 3;

/// StarCraft's units pass through each other and through the terrain.
void glide(Entity& unit)
{
    const auto goal = unit.motion.destination;
    if (!goal) {
        unit.mind.wakeAt = std::numeric_limits<int>::max();
        return;
    }
    if (*goal != unit.position)
        unit.facing = unit.turret = facingBetween(unit.position, *goal);
    unit.position = movedTowards(unit.position, *goal, unit.type->speed);
    if (unit.position == *goal || unit.type->speed <= 0) {
        unit.motion.destination.reset();
        unit.order = Order::Guard;
    }
}

bool isDoneOutside(const World& world, const Entity& unit)
{
    if (world.bounds().contains(unit.cell()))
        return false;
    if (unit.is(ObjectKind::Aircraft))
        return unit.order == Order::Retreat;
    if (unit.isMoving() || (unit.is(ObjectKind::Infantry) && unit.team != noLiveTeam))
        return false;
    if (unit.is(ObjectKind::Infantry) && unit.order == Order::Guard)
        return true;
    return unit.hasBeenInside
           && (unit.is(ObjectKind::Ship) || unit.order == Order::Guard
               || unit.order == Order::Retreat);
}

bool mendsItself(const World& world, const Entity& entity)
{
    return entity.has(Trait::SelfHealing) && isAtMost(entity, world.tuning->yellow);
}

/// What everything does once it has thought: mend itself, cloak, and reconsider its target.
void tendItself(Sim sim, Entity& entity)
{
    const World& world = sim.world;
    if (!entity.isActive())
        return;
    if (mendsItself(world, entity) && world.frame % world.tuning->repairFrames == 0)
        ++entity.health;
    if (entity.canCloak())
        updateCloak(sim, entity);
    if (entity.target)
        dropHopelessTarget(world, entity);
}

void think(Sim sim, Entity& unit)
{
    const int frame = sim.world.frame;
    if (frame >= unit.mind.thinkAt && unit.is(ObjectKind::Aircraft)) {
        const int delay = followOrderInTheAir(sim, unit);
        unit.mind.thinkAt = frame + delay;
    } else if (frame >= unit.mind.thinkAt) {
        const Order before = unit.order;
        const int delay = followOrder(sim, unit);
        unit.mind.thinkAt = frame + (unit.order == before ? delay : 1);
    }
    tendItself(sim, unit);
}

/// A crate is taken on setting off for it.
void advance(Sim sim, Entity& unit)
{
    advanceOverGround(sim, unit);
    if (const auto bend = unit.motion.claimedBend)
        openCrate(sim, unit, *bend);
    if (const auto end = unit.motion.stepEnd)
        openCrate(sim, unit, cellOf(*end));
}

void descendByParachute(Sim sim, Entity& unit)
{
    unit.altitude = std::max(0, unit.altitude - unit.sinking);
    unit.sinking = std::min(unit.sinking + 1, fastestDescent);
    if (unit.altitude == 0)
        arrive(sim, unit);
}

void updateSoldier(Sim sim, Entity& soldier)
{
    World& world = sim.world;
    think(sim, soldier);
    if (!soldier.isActive())
        return;
    if (!soldier.posture.aiming && !soldier.motion.stepEnd
        && world.frame >= soldier.mind.pauseUntil)
        takeUpOrder(world, soldier);
    if (soldier.mind.fear > 0)
        calmDown(world, soldier);
    handleWeapon(sim, soldier);
    if (soldier.isActive() && !mustStandStill(soldier))
        advance(sim, soldier);
}

void takeUpOrderIfFree(World& world, Entity& vehicle)
{
    if (!vehicle.motion.stepEnd && vehicle.boarding.door.isShut(world.frame))
        takeUpOrder(world, vehicle);
}

void updateVehicle(Sim sim, Entity& vehicle)
{
    World& world = sim.world;
    takeUpOrderIfFree(world, vehicle);
    think(sim, vehicle);
    if (vehicle.shift.origin && world.frame >= vehicle.shift.endsAt)
        shiftBack(sim, vehicle);
    if (vehicle.isActive())
        advance(sim, vehicle);
    if (!vehicle.isActive())
        return;
    if (!vehicle.isMoving() && std::exchange(vehicle.boarding.makesRoom, false))
        scatter(world, vehicle, {.forced = true});
    workGuns(sim, vehicle);
    if (vehicle.boarding.door.opening)
        mindDoor(world, vehicle);
    if (roleOf(world, vehicle) == TypeRole::Helicarrier)
        rearmHelicopters(world, vehicle);
    if (vehicle.isActive())
        takeUpOrderIfFree(world, vehicle);
}

void updateAircraft(Sim sim, Entity& aircraft)
{
    World& world = sim.world;
    if (aircraft.flight.rearming)
        rearm(world, aircraft);
    // A new order waits until a helicopter is up or down, and calls off a plane's landing.
    const bool waits = aircraft.mind.thinkAt == 0 && aircraft.flight.climb != Climb::Level;
    if (waits && aircraft.has(Trait::FixedWing))
        takeOff(world, aircraft);
    if (!waits || aircraft.has(Trait::FixedWing))
        think(sim, aircraft);
    if (aircraft.order == Order::Guard && aircraft.motion.destination)
        setOrder(world, aircraft, Order::Move);
    if (aircraft.isActive())
        fly(sim, aircraft);
}

void updatePlainly(Sim sim, Entity& unit)
{
    think(sim, unit);
    if (unit.mind.fear > 0)
        calmDown(sim.world, unit);
    if (unit.isActive() && !aimAndFirePlainly(sim, unit) && unit.isActive())
        advanceOverGround(sim, unit);
}

void updateUnit(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (unit.is(ObjectKind::Aircraft))
        updateAircraft(sim, unit);
    else if (unit.altitude > 0)
        descendByParachute(sim, unit);
    else if (!world.has(Feature::HabitsOfCombat))
        updatePlainly(sim, unit);
    else if (unit.is(ObjectKind::Infantry))
        updateSoldier(sim, unit);
    else
        updateVehicle(sim, unit);
    // The game looks again at what a picture overhangs when it moves, or a soldier changes his
    // pose.
    const bool stirs = unit.is(ObjectKind::Infantry)
                       && (world.frame == world.firstFrame || unit.posture.since == world.frame);
    if (unit.isActive() && (stirs || unit.position != unit.previous))
        discoverIfInSight(sim, unit);
    if (unit.isActive() && isDoneOutside(world, unit))
        leaveMap(sim, unit);
}

bool isManned(const Entity& building)
{
    return building.isActive() && building.order != Order::Construction
           && building.order != Order::Selling;
}

void updateStructure(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (isManned(building))
        defend(sim, building);
    tendItself(sim, building);
    updateBuilding(sim, building);
    if (building.mind.blastAt != 0 && world.frame >= building.mind.blastAt) {
        building.mind.blastAt = 0;
        Entity* saboteur = world.entities.find(building.mind.saboteur);
        hurt(sim, building, building.health, saboteur && saboteur->isAlive() ? saboteur : nullptr);
    }
}

bool needsEveryFrame(const World& world, const Entity& entity)
{
    const Flight& flight = entity.flight;
    return isAstir(entity) || entity.target || entity.previous != entity.position
           || entity.altitude > 0 || entity.mind.fear > 0 || entity.repairing
           || entity.mind.blastAt != 0 || !entity.isAlive()
           || entity.posture.stance != Stance::Still || entity.boarding.door.opening
           || entity.shift.origin || flight.rearming || flight.climb != Climb::Level
           || (entity.canCloak() && !entity.isCloaked()) || mendsItself(world, entity)
           || (world.has(Feature::HabitsOfCombat) && hasGunsToTend(world, entity));
}

void update(Sim sim, Entity& entity)
{
    World& world = sim.world;
    entity.previous = entity.position;
    if (!world.has(Feature::Combat)) {
        glide(entity);
        return;
    }
    dropVanishedTarget(world, entity);
    if (entity.is(ObjectKind::Building))
        updateStructure(sim, entity);
    else if (entity.isAlive())
        updateUnit(sim, entity);
    else if (world.frame >= entity.goneAt)
        remove(sim, entity);
    entity.mind.wakeAt = needsEveryFrame(world, entity) ? 0 : entity.mind.thinkAt;
    if (entity.is(ObjectKind::Building) && isManned(entity))
        entity.mind.wakeAt = std::min(entity.mind.wakeAt, nextDefenceAt(world, entity));
}

} // namespace

void stepObjects(Sim sim)
{
    World& world = sim.world;
    warpTime(sim);
    runGapGenerators(sim);
    // What an update places is updated in the same frame, as in the game.
    for (int position = 0; position < world.entities.size(); ++position) {
        Entity& entity = world.entities.atPosition(position);
        if (entity.mind.wakeAt <= world.frame && entity.onMap)
            update(sim, entity);
    }
    flyShots(sim);
    raiseMushrooms(sim);
    spreadFires(sim);
    renewCrates(world);
}

} // namespace sortie
