#include "core/world/combat/damage.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/gaps.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/entering.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

void treadOnMine(Sim sim, Entity& unit, Entity& mine)
{
    World& world = sim.world;
    const bool forInfantry = roleOf(world, mine) == TypeRole::InfantryMine;
    const bool soldier = unit.is(ObjectKind::Infantry);
    if (world.house(mine.house).isAlliedTo(unit.house) || (soldier && !forInfantry))
        return;
    addEffect(world, Effect::Kind::Explosion, mine.position, cellSpan, 15);
    remove(sim, mine);
    const Warhead* warhead = &world.tuning->explosive;
    if (!soldier) {
        strike(sim, unit, {forInfantry ? 10 : generalFigure(world, "AVMineDamage", 1200), warhead});
        return;
    }
    constexpr int reach = 3 * cellSpan / 4;
    const int damage = generalFigure(world, "APMineDamage", 1000);
    for (Entity& victim : world.entities) {
        if (victim.is(ObjectKind::Infantry) && victim.isActive()
            && distanceBetween(victim.position, mine.position) <= reach)
            strike(sim, victim, {damage, warhead});
    }
}

bool hasCaughtUp(const World& world, const Entity& unit)
{
    return isChasing(unit) && !unit.has(Trait::Dog) && isInRange(world, unit, unit.target);
}

/// Between two cells a unit keeps to its order, so this is when it takes up the next.
void reconsiderOnArrival(World& world, Entity& unit)
{
    Motion& motion = unit.motion;
    if (motion.emerging && unit.is(ObjectKind::Vehicle) && !motion.destination
        && buildingAt(world, unit.cell()))
        scatter(world, unit, {.forced = true, .insistent = true});
    else
        motion.emerging = false;
    if (unit.is(ObjectKind::Infantry) && !motion.queuedOrder && !motion.destination && !unit.target
        && unit.mind.partner == noEntity && world.has(Feature::HabitsOfMoving))
        goIdle(world, unit);
    if (!unit.is(ObjectKind::Ship))
        takeUpOrder(world, unit);
}

bool leavesTheMap(const World& world, const Entity& unit)
{
    return unit.hasBeenInside && !world.bounds().contains(unit.cell())
           && (unit.is(ObjectKind::Ship)
                   ? !unit.motion.stepEnd
                   : unit.is(ObjectKind::Vehicle) && unit.order == Order::Guard);
}

} // namespace

void crushUnder(Sim sim, Entity& vehicle)
{
    World& world = sim.world;
    if (!vehicle.has(Trait::Crusher))
        return;
    if (world.ground.at(vehicle.cell()).obstacle == Ground::Obstacle::CrushableWall)
        removeWall(world, vehicle.cell());
    for (Entity* other : unitsIn(world, vehicle.cell())) {
        const bool under = !world.has(Feature::HabitsOfMoving)
                           || distanceBetween(other->position, vehicle.position) < cellSpan / 2;
        if (under && canCrush(world, vehicle, *other)
            && !world.house(vehicle.house).isAlliedTo(other->house))
            strike(sim, *other, {.damage = other->health, .attacker = &vehicle});
    }
}

void arrive(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Cell cell = unit.cell();
    const bool habits = world.has(Feature::HabitsOfMoving);
    reconsiderOnArrival(world, unit);
    if (isHeadingFor(unit, cell) && !(habits && unit.is(ObjectKind::Infantry)))
        clearDestination(unit);
    crushUnder(sim, unit);
    if (Entity* building = buildingAt(world, cell);
        building && building->isAlive() && unit.isActive()) {
        if (building->has(Trait::Mine))
            treadOnMine(sim, unit, *building);
        else if (building->id == unit.mind.partner)
            enterBuilding(sim, unit, *building);
    }
    if (unit.isActive() && leavesTheMap(world, unit))
        leaveMap(sim, unit);
    if (!unit.isActive())
        return;
    if (world.overlayLevels.at(cell) == crateMark)
        openCrate(sim, unit);
    discoverIfInSight(sim, unit);
    look(sim, unit);
    castMobileGap(sim, unit);
    if (hasCaughtUp(world, unit))
        halt(world, unit);
    if (unit.has(Trait::NoMovingFire) && !unit.isMoving() && factsOf(world, unit).primary) {
        const int framesToSettle = factsOf(world, unit).primary->reloadFrames / 4;
        unit.mind.reloadAt = std::max(unit.mind.reloadAt, world.frame + framesToSettle);
    }
    if (unit.isActive() && !unit.isCloaked())
        sim.listener.arrived(unit);
    if (!unit.hasBeenInside && world.bounds().contains(cell))
        unit.hasBeenInside = world.presenceStale = true;
    makeNoise(sim, NoiseKind::Movement, unit.position, unit.id);
    if (!habits && unit.isActive() && unit.order == Order::Move && !unit.isMoving())
        goIdle(world, unit);
}

} // namespace sortie
