#include "core/world/units/legs.h"

#include "core/world/combat/cloaking.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/claims.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/teams/manoeuvres.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/routes.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures: a point of a curve is a pixel, and costs a little less than its length.
constexpr int pixelsPerCell = 24;
constexpr int costOfPoint = cellSpan / pixelsPerCell;

const Curve& curveOf(const World& world, const Leg& leg)
{
    return world.tuning->movement.curves[leg.entry][leg.exit];
}

void flushOut(World& world, Cell cell, Passage passage)
{
    if (passage == Passage::Friend)
        scatterFrom(world, cell, {.forced = true, .insistent = true});
    if (passage != Passage::Cloaked)
        return;
    forEachUnitIn(world, cell, surface);
}

/// Near its destination it stops behind a parked friend; elsewhere it asks for room.
bool settlesBehind(World& world, Entity& vehicle, Cell cell)
{
    if (!world.bounds().contains(cell) || passageFor(world, vehicle, cell) != Passage::Friend)
        return false;
    if (isCloseEnough(world, vehicle) && vehicle.mind.partner == noEntity
        && vehicle.work.contact == noEntity) {
        halt(world, vehicle);
        return true;
    }
    scatterFrom(world, cell, {.forced = true});
    return false;
}

void findNoWayToDrive(World& world, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    if ((vehicle.order == Order::Move || vehicle.order == Order::AreaGuard)
        && isCloseEnough(world, vehicle))
        halt(world, vehicle);
    else if (settlesBehind(world, vehicle,
                           neighbourOf(vehicle.cell(), directionOf(vehicle.facing))))
        return;
    else if (motion.failures < Motion::retries)
        ++motion.failures;
    else
        halt(world, vehicle);
    if (motion.destination || !vehicle.target || isInRange(world, vehicle, vehicle.target))
        return;
    motion.shortSighted = true;
    vehicle.target = {};
    if (LiveTeam* team = teamOf(world, vehicle))
        giveUpTarget(world, *team);
}

bool hasRouteToDrive(World& world, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    if (const Entity* quarry = world.entities.find(motion.quarry);
        quarry && quarry->type->isMobile())
        trimRoute(world, vehicle);
    if (!motion.route.empty())
        return true;
    if (world.frame < motion.retryAt)
        return false;
    claimBerth(world, vehicle);
    if (!planRoute(world, vehicle)) {
        findNoWayToDrive(world, vehicle);
        return false;
    }
    if (settlesBehind(world, vehicle, neighbourOf(vehicle.cell(), motion.route.back())))
        return false;
    motion.failures = 0;
    return !motion.route.empty() && !motion.stepEnd;
}

void startOn(World& world, Entity& vehicle, const Leg& leg, Cell end)
{
    vehicle.motion.leg = leg;
    vehicle.motion.stepEnd = centreOf(end);
    const Curve& curve = curveOf(world, leg);
    std::optional<Cell> bend;
    if (leg.bends()) {
        const Point middle = curve.points[curve.middle].offset;
        bend = cellOf(centreOf(end).moved(middle.x, middle.y));
    }
    claimWay(world, vehicle, centreOf(end), bend);
}

/// The books learn of its place only at the end of a frame, and where it arrives or crushes.
void noteItsCell(World& world, Entity& vehicle)
{
    if (vehicle.cell() != vehicle.motion.berth) {
        eraseVehicleClaim(world, vehicle.motion.berth);
        moveBerth(world, vehicle, vehicle.cell());
    }
    claimBerth(world, vehicle);
}

/// Where the route bends again, it goes from one curve into the next without finishing the first.
void leaveForNextBend(Sim sim, Entity& vehicle)
{
    World& world = sim.world;
    Motion& motion = vehicle.motion;
    Leg next{motion.leg->exit, motion.route.back()};
    next.nextPoint = curveOf(world, next).join;
    if (next.nextPoint == 0)
        return;
    const Cell end = neighbourOf(cellOf(*motion.stepEnd), next.exit);
    if (const Passage passage = passageFor(world, vehicle, end); passage != Passage::Open) {
        if (passage == Passage::Cloaked || !world.house(vehicle.house).human)
            flushOut(world, end, passage);
        return;
    }
    motion.route.pop_back();
    noteItsCell(world, vehicle);
    // The game releases the middle of the new curve as if that ended where the old one does.
    eraseVehicleClaim(world, neighbourOf(cellOf(*motion.stepEnd), next.exit + 4));
    startOn(world, vehicle, next, end);
    // Whatever stops it here cancels only the step that it has just taken, so the rest holds.
    const Steps rest = motion.route;
    arrive(sim, vehicle);
    if (vehicle.isActive() && motion.leg)
        motion.route = rest;
}

void finishLeg(Sim sim, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    vehicle.position = *motion.stepEnd;
    motion.stepEnd.reset();
    motion.leg.reset();
    motion.budget = 0;
    releaseClaims(sim.world, vehicle);
    noteItsCell(sim.world, vehicle);
    arrive(sim, vehicle);
}

/// Answers false at the end of the curve.
bool advanceOnCurve(Sim sim, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    const Curve& curve = curveOf(sim.world, *motion.leg);
    const int position = motion.leg->nextPoint++;
    if (position >= std::ssize(curve.points))
        return false;
    const CurvePoint& point = curve.points[position];
    vehicle.position = motion.stepEnd->moved(point.offset.x, point.offset.y);
    vehicle.facing = point.facing;
    motion.heading.reset();
    if (motion.leg->bends() && position == curve.middle) {
        noteItsCell(sim.world, vehicle);
        releaseBend(sim.world, vehicle);
        sim.listener.droveOver(vehicle);
        crushUnder(sim, vehicle);
    } else if (motion.leg->bends() && position == curve.leave && !motion.route.empty()) {
        leaveForNextBend(sim, vehicle);
    }
    return true;
}

/// Answers false at the end of the run.
bool advanceOnRun(Entity& vehicle)
{
    const int left = vehicle.motion.runSteps--;
    const Point end = *vehicle.motion.stepEnd;
    const Point from = vehicle.position;
    vehicle.position = from.moved((end.x - from.x) / left, (end.y - from.y) / left);
    return left > 1;
}

} // namespace

void beginLeg(World& world, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    Steps& route = motion.route;
    if (!motion.destination && route.empty()) {
        if (vehicle.order == Order::Move)
            goIdle(world, vehicle);
        return;
    }
    if (!hasRouteToDrive(world, vehicle))
        return;
    const Leg leg{route.back(), route[route.size() - std::min<size_t>(2, route.size())]};
    if (vehicle.facing != facingOf(leg.entry)) {
        turnHull(vehicle, facingOf(leg.entry));
        return;
    }
    claimBerth(world, vehicle);
    const Cell first = neighbourOf(vehicle.cell(), leg.entry);
    if (const Passage passage = passageFor(world, vehicle, first); passage != Passage::Open) {
        if (vehicle.order == Order::Move && isCloseEnough(world, vehicle))
            halt(world, vehicle);
        // Behind traffic it keeps its route, and waits for as long as it takes.
        if (passage != Passage::Traffic)
            route.clear();
        flushOut(world, first, passage);
        if (passage == Passage::Destroyable)
            attackObstacle(world, vehicle, first);
        return;
    }
    motion.throttle =
        throttleOn(world, first, motion.pace ? motion.pace->locomotion : vehicle.type->locomotion);
    if (isAtMost(vehicle, world.tuning->yellow))
        motion.throttle -= motion.throttle / 4;
    if (vehicle.has(Trait::Crusher) && world.traffic.claims.at(first).spots != 0)
        scatterFrom(world, first, {.forced = true});

    const Cell end = leg.bends() ? neighbourOf(first, leg.exit) : first;
    const Passage beyond = curveOf(world, leg).points.empty() ? Passage::Closed
                           : leg.bends()                      ? passageFor(world, vehicle, end)
                                                              : Passage::Open;
    if (beyond == Passage::Open) {
        route.resize(route.size() - (leg.bends() ? 2 : 1));
        startOn(world, vehicle, leg, end);
        return;
    }
    route.clear();
    flushOut(world, end, beyond);
    if (beyond == Passage::Destroyable)
        attackObstacle(world, vehicle, end);
}

void rollOut(World& world, Entity& vehicle, Point end, int throttle)
{
    Motion& motion = vehicle.motion;
    motion.leg.reset();
    motion.stepEnd = end;
    motion.throttle = throttle;
    motion.runSteps =
        (distanceBetween(vehicle.position, end) * pixelsPerCell + cellSpan / 2) / cellSpan + 1;
    claimWay(world, vehicle, end, std::nullopt);
    wake(vehicle);
}

void followLeg(Sim sim, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    if (!motion.leg && motion.runSteps == 0)
        rollOut(sim.world, vehicle, *motion.stepEnd, motion.throttle);
    // The recordings show ships at half the speed that their rules state.
    const int speed = topSpeedOf(sim.world, vehicle) / (vehicle.is(ObjectKind::Ship) ? 2 : 1);
    motion.budget += (speed * motion.throttle + 128) / 256;
    while (motion.budget > costOfPoint && motion.stepEnd && vehicle.isActive()) {
        motion.budget -= costOfPoint;
        if (!(motion.leg ? advanceOnCurve(sim, vehicle) : advanceOnRun(vehicle)))
            finishLeg(sim, vehicle);
    }
    noteItsCell(sim.world, vehicle);
}

} // namespace sortie
