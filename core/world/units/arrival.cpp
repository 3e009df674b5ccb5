#include "core/world/combat/cloaking.h"
#include "core/world/combat/damage.h"
#include "core/world/combat/gunnery.h"
#include "core/world/combat/mines.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/crates.h"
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
#include "core/world/units/transports.h"

namespace sortie {
namespace {

bool hasCaughtUp(const World& world, const Entity& unit)
{
    return isChasing(unit) && !unit.has(Trait::Dog) && hasReachedFiringRange(world, unit);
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
            snuffOut(sim, *other, &vehicle);
    }
}

void arrive(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Cell cell = unit.cell();
    const bool habits = world.has(Feature::HabitsOfMoving);
    if (goInOnArrival(sim, unit))
        return;
    finishDisembarking(world, unit);
    reconsiderOnArrival(world, unit);
    if (unit.is(ObjectKind::Vehicle) && unit.has(Trait::NoMovingFire) && !unit.isMoving()
        && unit.motion.route.empty())
        settleToFire(world, unit);
    if (isHeadingFor(unit, cell) && !(habits && unit.is(ObjectKind::Infantry)))
        clearDestination(unit);
    crushUnder(sim, unit);
    treadOnMine(sim, unit);
    if (unit.isActive() && leavesTheMap(world, unit))
        leaveMap(sim, unit);
    if (!unit.isActive())
        return;
    openCrate(sim, unit, cell);
    betrayToSensors(world, unit);
    discoverIfInSight(sim, unit);
    look(sim, unit);
    castMobileGap(sim, unit);
    if (hasCaughtUp(world, unit)) {
        halt(world, unit);
        unit.motion.route.clear();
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
