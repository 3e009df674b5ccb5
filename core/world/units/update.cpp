#include "core/world/combat/damage.h"
#include "core/world/combat/weapons.h"
#include "core/world/frame.h"
#include "core/world/houses/buildings.h"
#include "core/world/map/gaps.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

#include <limits>

namespace sortie {
namespace {

constexpr int anxious = 10;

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

void updateCloak(const World& world, Entity& entity)
{
    const bool exposed = world.frame < entity.mind.cloakAt || world.frame < entity.mind.reloadAt
                         || isInRange(world, entity, entity.target);
    if (exposed)
        entity.cloak = std::max(0, entity.cloak - 2);
    else if (world.frame > world.firstFrame)
        entity.cloak = std::min(Entity::fullCloak, entity.cloak + 1);
}

void updateFear(World& world, Entity& soldier)
{
    if (--soldier.mind.fear == 0 && soldier.ammo == 0)
        soldier.ammo = soldier.type->ammo;
    if (soldier.mind.fear < anxious)
        soldier.prone = false;
    else if (!soldier.isMoving() && !soldier.has(Trait::Dog))
        soldier.prone = true;
    if (soldier.has(Trait::Fraidycat) && soldier.mind.fear > anxious)
        stepAside(world, soldier);
}

bool isDoneOutside(const World& world, const Entity& unit)
{
    if (unit.isMoving() || world.bounds().contains(unit.cell()))
        return false;
    if (unit.is(ObjectKind::Infantry) && unit.team != noLiveTeam)
        return false;
    if (unit.is(ObjectKind::Infantry) && unit.order == Order::Guard)
        return true;
    return unit.hasBeenInside
           && (unit.is(ObjectKind::Ship) || unit.order == Order::Guard
               || unit.order == Order::Retreat);
}

void think(Sim sim, Entity& unit)
{
    const Order before = unit.order;
    const int delay = followOrder(sim, unit);
    unit.mind.thinkAt = sim.world.frame + (unit.order == before ? delay : 1);
    dropLostTarget(sim.world, unit);
}

void updateUnit(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (unit.altitude > 0) {
        unit.altitude = std::max(0, unit.altitude - 3);
        if (unit.altitude == 0)
            arrive(sim, unit);
        return;
    }
    if (!unit.is(ObjectKind::Infantry) && !unit.motion.stepEnd)
        takeUpOrder(world, unit);
    if (world.frame >= unit.mind.thinkAt)
        think(sim, unit);
    if (unit.is(ObjectKind::Infantry) && !unit.motion.stepEnd
        && world.frame >= unit.mind.pauseUntil)
        takeUpOrder(world, unit);
    if (unit.mind.fear > 0)
        updateFear(world, unit);
    const bool takingAim = unit.isActive() && aimAndFire(sim, unit);
    if (unit.isActive() && !takingAim)
        advanceOverGround(sim, unit);
    // The game looks again at what a picture overhangs when it moves, or a soldier takes his stand.
    const bool takesStand = unit.is(ObjectKind::Infantry) && world.frame == world.firstFrame;
    if (unit.isActive() && (takesStand || unit.position != unit.previous))
        discoverIfInSight(sim, unit);
    if (unit.isActive() && isDoneOutside(world, unit))
        leaveMap(sim, unit);
}

bool needsEveryFrame(const World& world, const Entity& entity)
{
    return isAstir(entity) || entity.target || entity.previous != entity.position
           || entity.altitude > 0 || entity.mind.fear > 0 || entity.repairing
           || entity.mind.blastAt != 0 || !entity.isAlive()
           || (entity.has(Trait::Cloakable) && !entity.isCloaked())
           || (entity.has(Trait::SelfHealing) && isAtMost(entity, world.tuning->yellow));
}

void update(Sim sim, Entity& entity)
{
    World& world = sim.world;
    entity.previous = entity.position;
    if (!world.has(Feature::Combat)) {
        glide(entity);
        return;
    }
    if (entity.is(ObjectKind::Building)) {
        updateBuilding(sim, entity);
    } else if (!entity.isAlive()) {
        if (world.frame >= entity.goneAt)
            remove(sim, entity);
    } else {
        dropLostTarget(world, entity);
        if (entity.is(ObjectKind::Aircraft))
            updateAircraft(sim, entity);
        else
            updateUnit(sim, entity);
    }
    if (entity.has(Trait::Cloakable))
        updateCloak(world, entity);
    if (entity.has(Trait::SelfHealing) && entity.isAlive()
        && world.frame % world.tuning->repairFrames == 0 && isAtMost(entity, world.tuning->yellow))
        ++entity.health;
    entity.mind.wakeAt = needsEveryFrame(world, entity) ? 0 : entity.mind.thinkAt;
}

} // namespace

void stepObjects(Sim sim)
{
    World& world = sim.world;
    runGapGenerators(sim);
    // What an update places is updated in the same frame, as in the game.
    for (int position = 0; position < world.entities.size(); ++position) {
        Entity& entity = world.entities.atPosition(position);
        if (entity.mind.wakeAt <= world.frame && entity.onMap)
            update(sim, entity);
    }
    flyShots(sim);
    setOffBlasts(sim);
}

} // namespace sortie
