#include "core/world/combat/damage.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/entering.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

void crush(Sim sim, Entity& crusher)
{
    World& world = sim.world;
    if (world.ground.at(crusher.cell()).obstacle == Ground::Obstacle::CrushableWall)
        removeWall(world, crusher.cell());
    if (crusher.motion.nextInCell == noEntity)
        return;
    for (Entity* other : unitsIn(world, crusher.cell())) {
        if (other->is(ObjectKind::Infantry) && !world.house(crusher.house).isAlliedTo(other->house))
            strike(sim, *other, {.damage = other->health, .attacker = &crusher});
    }
}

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

} // namespace

void arrive(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Cell cell = unit.cell();
    if (isHeadingFor(unit, cell))
        clearDestination(unit);
    if (unit.has(Trait::Crusher))
        crush(sim, unit);
    if (Entity* building = buildingAt(world, cell);
        building && building->isAlive() && unit.isActive()) {
        if (building->has(Trait::Mine))
            treadOnMine(sim, unit, *building);
        else if (building->id == unit.mind.partner)
            enterBuilding(sim, unit, *building);
    }
    if (unit.isActive() && unit.is(ObjectKind::Ship) && unit.hasBeenInside
        && !world.bounds().contains(cell))
        leaveMap(sim, unit);
    if (!unit.isActive())
        return;
    if (world.overlayLevels.at(cell) == crateMark)
        openCrate(sim, unit);
    discoverIfInSight(sim, unit);
    look(sim, unit);
    if (isChasing(unit) && !unit.has(Trait::Dog) && isInRange(world, unit, unit.target))
        clearDestination(unit);
    if (unit.has(Trait::NoMovingFire) && !unit.isMoving() && factsOf(world, unit).primary) {
        const int framesToSettle = factsOf(world, unit).primary->reloadFrames / 4;
        unit.mind.reloadAt = std::max(unit.mind.reloadAt, world.frame + framesToSettle);
    }
    if (unit.isActive() && !unit.isCloaked())
        sim.listener.arrived(unit);
    if (!unit.hasBeenInside && world.bounds().contains(cell))
        unit.hasBeenInside = world.presenceStale = true;
    makeNoise(sim, NoiseKind::Movement, unit.position, unit.id);
    if (unit.isActive() && unit.order == Order::Move && !unit.isMoving())
        goIdle(world, unit);
}

} // namespace sortie
