#include "core/world/units/scatter.h"

#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/plain_movement.h"

namespace sortie {
namespace {

bool isWayOut(const World& world, const Entity& unit, Cell cell)
{
    return world.bounds().contains(cell) && passageFor(world, unit, cell) == Passage::Open;
}

void scatterSoldier(World& world, Entity& soldier, const Alarm& alarm)
{
    const bool forced = alarm.forced && !soldier.motion.stepEnd;
    const bool panics = soldier.has(Trait::Fraidycat)
                        && world.tuning->figuresOf(soldier.order).scatters
                        && (world.tuning->playerScatters || alarm.insistent
                            || !world.house(soldier.house).human || soldier.team != noLiveTeam);
    if ((!forced && !panics) || world.frame < soldier.mind.pauseUntil)
        return;
    // With nothing to run from, he leaves by the corner that he stands in.
    const Point from = alarm.threat.value_or(centreOf(soldier.cell()));
    const int away = alarm.threat || from != soldier.position
                         ? directionBetween(from, soldier.position)
                         : directionOf(soldier.facing);
    const int first = away + world.random.between(-2, 2);
    std::optional<Cell> refuge;
    for (int turn = 0; turn < 8 && (!refuge || isBridge(world, *refuge)); ++turn) {
        const Cell cell = neighbourOf(soldier.cell(), first + turn);
        if (isWayOut(world, soldier, cell) && (!refuge || !isBridge(world, cell)))
            refuge = cell;
    }
    if (refuge) {
        queueOrder(world, soldier, Order::Move);
        steerTo(world, soldier, centreOf(*refuge));
    }
}

/// It sets off for the first open neighbour, but ends up bound for the last.
void swerve(World& world, Entity& vehicle, const Alarm& alarm)
{
    if (world.tuning->figuresOf(vehicle.order).rooted
        || (vehicle.motion.destination && !alarm.insistent)
        || (vehicle.target && !alarm.forced && !world.random.chance(25)))
        return;
    const int away = alarm.threat ? directionBetween(*alarm.threat, vehicle.position)
                                  : directionOf(vehicle.facing);
    const int first = away + world.random.between(-1, 1);
    for (int turn = 0; turn < 8; ++turn) {
        const Cell cell = neighbourOf(vehicle.cell(), first + turn);
        if (isWayOut(world, vehicle, cell) && vehicle.motion.claimedEnd != centreOf(cell))
            steerTo(world, vehicle, centreOf(cell));
    }
}

void scatterVehicle(World& world, Entity& vehicle, const Alarm& alarm)
{
    const Order order = vehicle.order;
    if (order == Order::Sleep || order == Order::Sticky || order == Order::Unload
        || (!alarm.forced && !world.tuning->figuresOf(order).scatters) || isTurning(vehicle)
        || (vehicle.motion.destination && !alarm.insistent))
        return;
    if (alarm.threat)
        swerve(world, vehicle, alarm);
    else if (const auto cell = nearbyCell(world, vehicle.cell(), {vehicle.type->locomotion}))
        steerTo(world, vehicle, centreOf(*cell));
}

} // namespace

void scatter(World& world, Entity& unit, const Alarm& alarm)
{
    if (!unit.isActive() || unit.kind() > ObjectKind::Ship || unit.work.held)
        return;
    if (!world.has(Feature::HabitsOfMoving))
        stepAsidePlainly(world, unit, alarm.threat);
    else if (unit.is(ObjectKind::Infantry))
        scatterSoldier(world, unit, alarm);
    else if (unit.is(ObjectKind::Vehicle))
        scatterVehicle(world, unit, alarm);
    else
        swerve(world, unit, alarm);
}

void scatterFrom(World& world, Cell cell, const Alarm& alarm)
{
    forEachUnitIn(world, cell, [&](Entity& unit) {
        if (alarm.insistent || world.tuning->playerScatters
            || world.house(unit.house).iq >= world.tuning->movement.iqScatter)
            scatter(world, unit, alarm);
    });
}

void stepAside(World& world, Entity& unit, std::optional<Point> threat)
{
    scatter(world, unit, {.threat = threat, .forced = true});
}

void clearTheWay(World& world, HouseId house, Cell cell)
{
    forEachUnitIn(world, cell, [&](Entity& unit) {
        if (world.house(house).isAlliedTo(unit.house) && !world.tuning->figuresOf(unit.order).rooted
            && unit.order != Order::Unload)
            stepAside(world, unit);
    });
}

} // namespace sortie
