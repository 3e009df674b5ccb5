#include "core/world/units/walking.h"

#include "core/world/map/claims.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/routes.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int arrivalReach = 16;
constexpr int nearSideOfCell = 124;

void standStill(World& world, Entity& soldier)
{
    soldier.motion.stepEnd.reset();
    claimSpot(world, soldier, soldier.position);
}

bool hasRoomToStop(const World& world, const Entity& soldier)
{
    const Cell cell = soldier.cell();
    bool room = world.ground.isPassable(cell, soldier.type->locomotion)
                && world.occupants.at(cell).building == noEntity
                && world.traffic.claims.at(cell).vehicle == noEntity;
    forEachUnitIn(world, cell, [&](const Entity& unit) { room &= unit.is(ObjectKind::Infantry); });
    return room;
}

/// One who stands where he could not walk to may go anywhere.
bool isCutOffFrom(const World& world, const Entity& soldier, Cell cell)
{
    return soldier.hasBeenInside && !sharesZone(world, soldier, cell)
           && passageFor(world, soldier, soldier.cell()) != Passage::Closed;
}

void findNoWayOnFoot(World& world, Entity& soldier)
{
    Motion& motion = soldier.motion;
    if (soldier.order == Order::Hunt && !world.house(soldier.house).human) {
        soldier.target = {};
        halt(world, soldier);
    } else if (isCloseEnough(world, soldier) && !motion.emerging) {
        halt(world, soldier);
    } else if (motion.failures < Motion::retries) {
        ++motion.failures;
    } else {
        if (soldier.order == Order::Enter)
            setOrder(world, soldier, Order::Guard);
        if (isCutOffFrom(world, soldier, cellOf(*motion.destination)))
            halt(world, soldier);
        const Entity* victim = world.entities.find(soldier.target.entity);
        const auto aim = victim ? cellOf(markOf(world, *victim)) : soldier.target.cell;
        if (aim && soldier.hasBeenInside && !sharesZone(world, soldier, *aim))
            soldier.target = {};
    }
}

void stepInto(World& world, Entity& soldier, Cell cell)
{
    Motion& motion = soldier.motion;
    const Facing forward = roughFacingBetween(soldier.position, centreOf(cell));
    const Point wish = strideAlong(centreOf(cell), {static_cast<std::uint8_t>(forward.value + 128)},
                                   nearSideOfCell);
    const Point end = freeSpotIn(world, cell, wish).value_or(pointOf(cell, spotUnder(wish)));
    motion.stepEnd = end;
    motion.throttle =
        motion.pace ? throttleOn(world, soldier.cell(), motion.pace->locomotion) : 255;
    claimSpot(world, soldier, end);
    soldier.facing = soldier.turret = facingOf(directionBetween(soldier.position, end));
}

void takeNextStep(World& world, Entity& soldier)
{
    Motion& motion = soldier.motion;
    Steps& route = motion.route;
    const auto nextCell = [&] { return neighbourOf(soldier.cell(), route.back()); };
    if (!route.empty() && passageFor(world, soldier, nextCell()) != Passage::Open)
        route.clear();
    trimRoute(world, soldier);
    if (route.empty()) {
        if (world.frame < motion.retryAt)
            return;
        if (!planRoute(world, soldier)) {
            findNoWayOnFoot(world, soldier);
            return;
        }
        motion.failures = 0;
    }
    const Cell next = nextCell();
    const Passage passage = passageFor(world, soldier, next);
    if (passage == Passage::Open) {
        stepInto(world, soldier, next);
        return;
    }
    route.clear();
    if ((soldier.order == Order::Move || soldier.order == Order::Enter) && !motion.emerging
        && isCloseEnough(world, soldier))
        halt(world, soldier);
    else if (passage == Passage::Destroyable)
        attackObstacle(world, soldier, next);
}

void standReady(World& world, Entity& soldier)
{
    const Motion& motion = soldier.motion;
    if (!motion.destination)
        return;
    const bool findsAWayIn =
        soldier.has(Trait::Infiltrate) || soldier.has(Trait::C4) || soldier.order == Order::Enter;
    if ((soldier.order == Order::Guard && !motion.queuedOrder)
        || (!findsAWayIn && !motion.emerging
            && isCutOffFrom(world, soldier, cellOf(*motion.destination))))
        halt(world, soldier);
    else if (soldier.order != Order::Guard)
        takeNextStep(world, soldier);
}

int strideOf(const World& world, const Entity& soldier)
{
    int throttle = soldier.motion.throttle;
    if (soldier.has(Trait::Dog) ? bool(soldier.target)
                                : soldier.prone && soldier.has(Trait::Fraidycat))
        throttle *= 2;
    else if (soldier.prone)
        throttle /= 2;
    return (topSpeedOf(world, soldier) * throttle + 128) / 256;
}

void finishStep(Sim sim, Entity& soldier)
{
    Motion& motion = soldier.motion;
    if (!motion.route.empty())
        motion.route.pop_back();
    soldier.position = *motion.stepEnd;
    moveBerth(sim.world, soldier, soldier.cell());
    listFirst(sim.world, soldier);
    const Point spot = soldier.position;
    arrive(sim, soldier);
    if (!soldier.isActive() || soldier.position != spot)
        return;
    standStill(sim.world, soldier);
    if (isHeadingFor(soldier, soldier.cell())) {
        clearDestination(soldier);
        if (soldier.order == Order::Move)
            goIdle(sim.world, soldier);
    }
}

} // namespace

void redirectSoldier(World& world, Entity& soldier)
{
    Motion& motion = soldier.motion;
    if (motion.stepEnd && motion.destination && !motion.pace && !motion.emerging
        && hasRoomToStop(world, soldier))
        standStill(world, soldier);
    if (!motion.stepEnd)
        motion.route.clear();
}

void walk(Sim sim, Entity& soldier)
{
    World& world = sim.world;
    const auto end = soldier.motion.stepEnd;
    if (soldier.order == Order::Move && !soldier.motion.destination)
        goIdle(world, soldier);
    if (!end) {
        standReady(world, soldier);
    } else if (distanceBetween(soldier.position, *end) < arrivalReach) {
        finishStep(sim, soldier);
    } else {
        if (soldier.motion.claimedEnd != end)
            claimSpot(world, soldier, *end);
        const int stride = strideOf(world, soldier);
        // A stride that could leap over the spot for ever stops on it.
        soldier.position =
            stride >= 2 * arrivalReach && stride > distanceBetween(soldier.position, *end)
                ? *end
                : strideAlong(soldier.position, roughFacingBetween(soldier.position, *end), stride);
        moveBerth(world, soldier, soldier.cell());
        listFirst(world, soldier);
    }
}

} // namespace sortie
