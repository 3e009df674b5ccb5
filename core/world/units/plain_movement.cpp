#include "core/world/units/plain_movement.h"

#include "core/world/combat/damage.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/plain_routes.h"

namespace sortie {
namespace {

// Sortie's own figures, chosen so that crowds keep moving.
constexpr int triesBeforeGivingUp = 10;
constexpr int framesBehindTraffic = 20;
constexpr int framesOfPatience = 150;
constexpr int straightPace = 273; ///< In 1/256 of its speed.
constexpr int diagonalPace = 289;

bool isNearItsGoal(const World& world, const Entity& unit)
{
    return distanceBetween(unit.position, *unit.motion.destination) < world.tuning->closeEnough;
}

void failToRoute(World& world, Entity& unit)
{
    Motion& motion = unit.motion;
    motion.failures = std::min(motion.failures + 1, triesBeforeGivingUp);
    motion.retryAt = world.frame + world.tuning->pathDelay * (1 + motion.failures / 2);
    if (isNearItsGoal(world, unit) && motion.failures > 1 && unit.team != noLiveTeam)
        clearTheWay(world, unit.house, cellOf(*motion.destination));
    if (isNearItsGoal(world, unit) || motion.failures == triesBeforeGivingUp)
        clearDestination(unit);
    if (motion.failures == triesBeforeGivingUp && isChasing(unit)
        && !isInRange(world, unit, unit.target))
        unit.target = {};
}

void fireAtObstacle(World& world, Entity& unit, Cell cell)
{
    const Entity* obstacle = world.entities.find(entityAt(world, cell));
    if (obstacle && world.house(unit.house).isAlliedTo(obstacle->house))
        return;
    if (!obstacle && world.ground.at(cell).land != Land::Wall)
        return;
    if (unit.order == Order::Attack && unit.mind.partner == noEntity)
        unit.mind.partner = unit.target.entity;
    unit.target = obstacle ? Target{obstacle->id} : Target{noEntity, cell};
}

void meetObstacle(World& world, Entity& unit, Cell cell, Passage passage)
{
    Motion& motion = unit.motion;
    const bool firstLook = motion.waits++ == 0;
    const bool settles =
        unit.team == noLiveTeam
            ? passage != Passage::Traffic && isNearItsGoal(world, unit)
            : distanceBetween(unit.position, *motion.destination) <= world.tuning->stray;
    if (unit.order == Order::Move && settles) {
        // A vehicle that pulls up behind a parked friend sends it off all the same.
        if (passage == Passage::Friend && motion.rolling && unit.team != noLiveTeam
            && !unit.is(ObjectKind::Infantry))
            clearTheWay(world, unit.house, cell);
        clearDestination(unit);
        return;
    }
    if (passage == Passage::Closed
        || (firstLook && motion.rolling && passage != Passage::Traffic)) {
        motion.route.clear();
        motion.waits = 0;
        return;
    }
    if (passage == Passage::Destroyable)
        fireAtObstacle(world, unit, cell);
    else if (passage == Passage::Friend)
        clearTheWay(world, unit.house, cell);
    const bool patient = passage == Passage::Destroyable;
    if (motion.waits % (patient ? framesOfPatience : framesBehindTraffic) == 0)
        motion.route.clear();
}

/// Friends that meet head on in a pass would wait for ever, so in the end they squeeze by.
bool squeezesPast(const World& world, const Entity& unit, Cell cell)
{
    bool stalled = unit.motion.waits > 2 * framesBehindTraffic
                   && world.ground.isPassable(cell, unit.type->locomotion);
    forEachUnitIn(world, cell, [&](const Entity& other) {
        stalled &= !other.motion.stepEnd && world.house(unit.house).isAlliedTo(other.house);
    });
    return stalled;
}

/// Turns a vehicle or a ship on the spot unless it can take the bend on the move.
bool facesTheWay(const World& world, Entity& unit, Facing way)
{
    const int turn = std::abs(turnBetween(unit.facing, way));
    if (unit.is(ObjectKind::Infantry) || turn == 0 || (unit.motion.rolling && turn <= 64))
        return true;
    const int rate = world.house(unit.house).handicap.groundSpeed.of(unit.type->turnRate);
    unit.facing = turnedTowards(unit.facing, way, rate > 0 ? rate : 128);
    return false;
}

/// A vehicle holds the cell that it is bound for, but fills the one behind until it is half out.
bool isBeingLeft(const World& world, Cell cell)
{
    bool filled = false;
    for (int direction = 0; direction < 8; ++direction) {
        forEachUnitIn(world, neighbourOf(cell, direction), [&](const Entity& other) {
            filled |= other.cell() == cell && !other.is(ObjectKind::Infantry);
        });
    }
    return filled;
}

bool beginStep(Sim sim, Entity& unit)
{
    World& world = sim.world;
    Motion& motion = unit.motion;
    if (isHeadingFor(unit, unit.cell()))
        clearDestination(unit);
    if (!motion.destination || unit.type->speed <= 0 || world.frame < unit.mind.pauseUntil)
        return false;
    if (motion.route.empty()) {
        if (world.frame < motion.retryAt)
            return false;
        motion.route = plainRoute(world, unit);
        motion.retryAt = world.frame + world.tuning->pathDelay;
        motion.rolling = false;
        if (motion.route.empty()) {
            failToRoute(world, unit);
            return false;
        }
    }
    const int direction = motion.route.back();
    const Cell next = neighbourOf(unit.cell(), direction);
    if (!facesTheWay(world, unit, {static_cast<std::uint8_t>(direction * 32)}))
        return false;
    const Passage passage = passageFor(world, unit, next);
    if (passage != Passage::Open
        && !(passage == Passage::Traffic && squeezesPast(world, unit, next))) {
        meetObstacle(world, unit, next, passage);
        return false;
    }
    if (!unit.is(ObjectKind::Infantry) && isBeingLeft(world, next))
        return false;
    const Point ahead = cornerOf(next).moved(unit.position.x & 255, unit.position.y & 255);
    motion.stepEnd = standingPoint(world, *unit.type, next,
                                   movedTowards(ahead, unit.position, cellSpan / 2 - 4));
    motion.route.pop_back();
    motion.waits = motion.failures = 0;
    moveBerth(world, unit, next);
    if (unit.is(ObjectKind::Infantry))
        unit.facing = unit.turret = {static_cast<std::uint8_t>(direction * 32)};
    return true;
}

int plainSpeedOf(const World& world, const Entity& unit)
{
    const int speed = unit.motion.pace ? unit.motion.pace->speed : unit.type->speed;
    return std::clamp(world.house(unit.house).handicap.groundSpeed.of(speed), 1, 255);
}

/// Each stride is rounded towards the south-west, so soldiers are slower going north or east.
Point stride(Point from, Point to, int speed)
{
    if (speed < 3 || speed >= distanceBetween(from, to) * 3 / 4)
        return movedTowards(from, to, speed);
    const Point fine = movedAlong({}, facingBetween(from, to), speed * 126);
    return from.moved(fine.x >> 7, -(-fine.y >> 7));
}

void abandonStep(World& world, Entity& soldier)
{
    if (soldier.motion.destination && !soldier.motion.pace && soldier.hasBeenInside
        && passageFor(world, soldier, soldier.cell()) == Passage::Open) {
        soldier.motion.stepEnd.reset();
        moveBerth(world, soldier, soldier.cell());
    }
}

void walkPlainly(Sim sim, Entity& soldier)
{
    Motion& motion = soldier.motion;
    if (std::exchange(motion.redirected, false) && motion.stepEnd)
        abandonStep(sim.world, soldier);
    if (!motion.stepEnd) {
        motion.rolling = beginStep(sim, soldier);
        return;
    }
    if (distanceBetween(soldier.position, *motion.stepEnd) < 16) {
        soldier.position = *std::exchange(motion.stepEnd, std::nullopt);
        arrive(sim, soldier);
        return;
    }
    int speed = plainSpeedOf(sim.world, soldier);
    if (soldier.has(Trait::Dog) ? bool(soldier.target)
                                : soldier.prone && soldier.has(Trait::Fraidycat))
        speed *= 2;
    else if (soldier.prone)
        speed = (speed + 1) / 2;
    soldier.position = stride(soldier.position, *motion.stepEnd, speed);
}

/// In 1/256 of the unit of position. A cell costs a little less than its length.
int drivingPace(const World& world, const Entity& vehicle)
{
    const Point end = *vehicle.motion.stepEnd;
    const Land land = world.ground.at(cellOf(end)).land;
    int percent = world.rules->speedPercent(land, vehicle.type->locomotion);
    percent = percent > 0 ? std::min(percent, 100) : 50;
    if (isAtMost(vehicle, world.tuning->yellow))
        percent -= percent / 4;
    const bool diagonal = end.x != vehicle.position.x && end.y != vehicle.position.y;
    return std::max(1, (plainSpeedOf(world, vehicle) * percent + 45) / 100)
           * (diagonal ? diagonalPace : straightPace);
}

void drivePlainly(Sim sim, Entity& vehicle)
{
    Motion& motion = vehicle.motion;
    if (!motion.stepEnd && !beginStep(sim, vehicle)) {
        motion.rolling = false;
        motion.budget = 0;
        return;
    }
    motion.rolling = true;
    motion.budget += drivingPace(sim.world, vehicle);
    const Point from = vehicle.position;
    const Point end = *motion.stepEnd;
    if (distanceBetween(from, end) > cellSpan / 4) {
        const auto way = static_cast<std::uint8_t>(directionOf(facingBetween(from, end)) * 32);
        vehicle.facing = turnedTowards(vehicle.facing, {way}, 16);
    }
    vehicle.position = movedTowards(from, end, motion.budget / 256);
    if (vehicle.position != end) {
        motion.budget %= 256;
        return;
    }
    motion.stepEnd.reset();
    arrive(sim, vehicle);
    // What is left of this frame's pace is lost, but a step straight on gets the whole frame again.
    motion.rolling = vehicle.isActive() && beginStep(sim, vehicle);
    const bool straightOn = motion.rolling && facingBetween(end, *motion.stepEnd) == vehicle.facing;
    motion.budget = straightOn ? drivingPace(sim.world, vehicle) : 0;
}

} // namespace

void advancePlainly(Sim sim, Entity& unit)
{
    if (unit.is(ObjectKind::Infantry))
        walkPlainly(sim, unit);
    else
        drivePlainly(sim, unit);
}

void stepAsidePlainly(World& world, Entity& unit, std::optional<Point> threat)
{
    if (unit.isMoving() || unit.is(ObjectKind::Aircraft) || !unit.isActive())
        return;
    // With nothing to run from, a soldier leaves by the corner that it stands in.
    const Point from = threat.value_or(centreOf(unit.cell()));
    const int away =
        directionOf(from != unit.position ? facingBetween(from, unit.position) : unit.facing);
    // A soldier looks for room clockwise. A vehicle tends to the left, and so goes in circles.
    const bool soldier = unit.is(ObjectKind::Infantry);
    const int spread = soldier ? 2 : 1;
    const int first = away - world.random.between(-spread, spread);
    const auto isOpen = [&](Cell cell) {
        return world.bounds().contains(cell) && passageFor(world, unit, cell) == Passage::Open;
    };
    for (int turn = 0; turn < 8; ++turn) {
        const Cell cell = neighbourOf(unit.cell(), soldier ? first + turn : first - turn - 1);
        if (!isOpen(cell))
            continue;
        if (soldier && unit.order == Order::Guard)
            setOrder(world, unit, Order::Move);
        setDestination(unit, centreOf(cell));
        // If its first thought was the cell straight ahead, a vehicle is already off there.
        if (!soldier && first == directionOf(unit.facing)
            && isOpen(neighbourOf(unit.cell(), first)))
            unit.motion.route = {static_cast<std::uint8_t>(first)};
        unit.motion.retryAt = world.frame + (soldier ? 0 : world.tuning->pathDelay);
        return;
    }
}

} // namespace sortie
