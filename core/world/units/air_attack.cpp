#include "core/world/units/air_orders.h"

#include "core/world/combat/shots.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/teams/roster.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/flight.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesBetweenCorrections = 7;
constexpr int framesToOvershoot = 30;
constexpr int framesToPullAway = 60;
constexpr int strafingShortfall = 2 * cellSpan;
constexpr int cameraRadius = 9;
constexpr int turningInDistance = 2 * cellSpan;

enum class RunStage : std::uint8_t { Looking, TakingOff, Approaching, Firing, Regrouping };
enum class HoverStage : std::uint8_t {
    Checking,
    Choosing,
    TakingOff,
    Flying,
    First,
    Second,
    Leaving
};

void dropPassenger(Sim sim, Entity& plane)
{
    Entity& trooper = *sim.world.entities.find(plane.cargo.back());
    plane.cargo.pop_back();
    if (!paradrop(sim, trooper, plane.position)) {
        plane.cargo.push_back(trooper.id);
        return;
    }
    leaveTeam(sim, trooper);
    // The game starts the run afresh for each jump, which is what spaces them out.
    enterStage(plane, RunStage::Looking);
}

void warnTarget(World& world, const Entity& aircraft)
{
    if (const auto aim = aimPointOf(world, aircraft.target))
        scatterFrom(world, cellOf(*aim), {.threat = aircraft.position, .forced = true});
}

void releaseFromPlane(Sim sim, Entity& plane)
{
    World& world = sim.world;
    const TypeFacts& facts = factsOf(world, plane);
    if (facts.primary->camera) {
        if (world.house(plane.house).isAlliedTo(world.player))
            revealCircle(sim, plane.cell(), cameraRadius);
        plane.ammo = 0;
        enterStage(plane, RunStage::Regrouping);
        return;
    }
    warnTarget(world, plane);
    if (!plane.cargo.empty()) {
        dropPassenger(sim, plane);
        return;
    }
    // What it cannot guide, it strews along its path.
    std::optional<Point> ahead;
    if (facts.primary->projectile.turnRate == 0)
        ahead = strideAlong(plane.position, plane.facing,
                            std::max(0, facts.primary->range - strafingShortfall));
    for (int shot = 0; shot < (facts.firesPairs ? 2 : 1); ++shot)
        fire(sim, plane, Slot::Primary, ahead);
}

void loseRun(Entity& plane)
{
    enterStage(plane, plane.order == Order::Attack ? RunStage::Regrouping : RunStage::Looking);
}

int approachTarget(const World& world, Entity& plane)
{
    Flight& flight = plane.flight;
    switch (readinessOf(world, plane, plane.target, Slot::Primary)) {
    case Readiness::Ready:
        enterStage(plane, RunStage::Firing);
        return 1;
    case Readiness::Misaligned:
        return framesToOvershoot;
    case Readiness::Empty:
        enterStage(plane, RunStage::Regrouping);
        break;
    case Readiness::Unable:
    case Readiness::Pointless:
        loseRun(plane);
        break;
    default:
        if (flight.course == flight.courseGoal)
            flight.courseGoal =
                roughFacingBetween(plane.position, *aimPointOf(world, plane.target));
    }
    return framesBetweenCorrections;
}

int strafe(Sim sim, Entity& plane)
{
    switch (readinessOf(sim.world, plane, plane.target, Slot::Primary)) {
    case Readiness::Ready:
        releaseFromPlane(sim, plane);
        return std::max(1, plane.mind.reloadAt - sim.world.frame);
    case Readiness::OutOfRange:
    case Readiness::Misaligned:
        enterStage(plane, RunStage::Approaching);
        return framesToPullAway;
    case Readiness::Pointless:
        loseRun(plane);
        break;
    case Readiness::Unable:
    case Readiness::Empty:
        enterStage(plane, RunStage::Regrouping);
        break;
    default:
        break;
    }
    return 1;
}

void regroupInTheAir(Sim sim, Entity& plane)
{
    World& world = sim.world;
    if (plane.ammo == 0)
        leaveTeam(sim, plane);
    if (plane.order != Order::Attack && (plane.ammo != 0 || !plane.cargo.empty())) {
        enterStage(plane, RunStage::Looking);
    } else if (plane.loaner) {
        leaveTeam(sim, plane);
        setOrder(world, plane, Order::Retreat);
    } else if (plane.team == noLiveTeam) {
        idleAircraft(world, plane);
    }
}

/// In a solo mission, only where no shroud lies or even borders.
bool isInTheOpen(const World& world, Cell cell)
{
    bool open = true;
    rectOf(cell).grown(1).intersected(world.bounds()).forEachCell([&](Cell part) {
        open &= world.isRevealed(part);
    });
    return open || world.scenario->settings.multiplayer;
}

/// The best place to hover and fire or the last best before it, by lot. For a moving target, it
/// seeks one near where that is going.
std::optional<Cell> hoveringPlace(World& world, const Entity& helicopter, Point aim)
{
    const Entity* victim = world.entities.find(helicopter.target.entity);
    const Point near =
        victim ? victim->motion.destination.value_or(helicopter.position) : helicopter.position;
    std::optional<Cell> best;
    std::optional<Cell> runnerUp;
    int least = 0;
    const int farthest = std::min(factsOf(world, helicopter).primary->range, 32 * cellSpan);
    for (int radius = farthest - cellSpan; radius > cellSpan && !best; radius -= cellSpan) {
        for (int turn = 0; turn < 256; turn += 16) {
            const Point place = strideAlong(aim, {static_cast<std::uint8_t>(turn)}, radius);
            const int distance = distanceBetween(place, near);
            if ((!best || distance < least) && world.bounds().contains(cellOf(place).moved(0, -1))
                && isInTheOpen(world, cellOf(place))
                && !isTakenInTheAir(world, nullptr, cellOf(place))) {
                runnerUp = std::exchange(best, cellOf(place));
                least = distance;
            }
        }
    }
    return runnerUp && world.random.chance(50) ? runnerUp : best;
}

void flyToFiringPlace(Entity& helicopter, Point aim)
{
    const auto place = helicopter.motion.destination;
    if (!place) {
        enterStage(helicopter, HoverStage::Choosing);
        return;
    }
    const int distance = steerAt(helicopter, *place);
    helicopter.flight.bodyGoal =
        distance < turningInDistance
            ? roughFacingBetween(helicopter.position, aim)
            : roughFacingBetween(helicopter.position.moved(0, -helicopter.altitude), *place);
    if (distance == 0) {
        clearDestination(helicopter);
        enterStage(helicopter, HoverStage::First);
    }
}

/// It fires twice, the first time as soon as it can and the second on a thought.
void hoverAndFire(Sim sim, Entity& helicopter, Point aim)
{
    World& world = sim.world;
    helicopter.flight.courseGoal = helicopter.flight.bodyGoal =
        roughFacingBetween(helicopter.position, aim);
    const Readiness readiness = readinessOf(world, helicopter, helicopter.target, Slot::Primary);
    if (readiness == Readiness::Reloading)
        return;
    const bool first = stageOf<HoverStage>(helicopter) == HoverStage::First;
    if (readiness == Readiness::Ready) {
        fire(sim, helicopter, Slot::Primary);
        warnTarget(world, helicopter);
    }
    if (helicopter.ammo == 0 && !(first && readiness == Readiness::Ready))
        enterStage(helicopter, HoverStage::Leaving);
    else if (first)
        enterStage(helicopter, HoverStage::Second);
    else if (world.tuning->combat.helicoptersShuffle || readiness == Readiness::OutOfRange)
        enterStage(helicopter, HoverStage::Choosing);
    else
        enterStage(helicopter, HoverStage::First);
}

void leaveTheFight(Sim sim, Entity& helicopter)
{
    if (helicopter.ammo == 0 && (helicopter.loaner || sim.world.house(helicopter.house).human))
        helicopter.target = {};
    clearDestination(helicopter);
    breakOff(sim, helicopter);
}

} // namespace

int attackFromPlane(Sim sim, Entity& plane)
{
    World& world = sim.world;
    plane.motion.destination = aimPointOf(world, plane.target);
    switch (stageOf<RunStage>(plane)) {
    case RunStage::Looking:
        if (plane.target) {
            enterStage(plane, RunStage::TakingOff);
            return 1;
        }
        if (plane.team == noLiveTeam && !pickPrey(world, plane))
            breakOff(sim, plane);
        break;
    case RunStage::TakingOff:
        if (takeOff(world, plane)) {
            plane.mind.partner = noEntity;
            enterStage(plane, RunStage::Approaching);
        }
        return 1;
    case RunStage::Approaching:
        return approachTarget(world, plane);
    case RunStage::Firing:
        return strafe(sim, plane);
    case RunStage::Regrouping:
        regroupInTheAir(sim, plane);
        break;
    }
    return framesToNextThought(world, plane);
}

int attackFromHelicopter(Sim sim, Entity& helicopter)
{
    World& world = sim.world;
    const auto stage = stageOf<HoverStage>(helicopter);
    const auto aim = aimPointOf(world, helicopter.target);
    if (stage == HoverStage::Leaving) {
        leaveTheFight(sim, helicopter);
    } else if (!aim || !factsOf(world, helicopter).primary) {
        enterStage(helicopter, HoverStage::Leaving);
        if (stage >= HoverStage::Flying)
            return 1;
    } else if (stage == HoverStage::Checking) {
        enterStage(helicopter, HoverStage::Choosing);
    } else if (stage == HoverStage::Choosing) {
        const auto place = hoveringPlace(world, helicopter, *aim);
        helicopter.motion.destination = place ? std::optional(centreOf(*place)) : std::nullopt;
        enterStage(helicopter, place ? HoverStage::TakingOff : HoverStage::Leaving);
    } else if (stage == HoverStage::TakingOff) {
        if (takeOff(world, helicopter)) {
            helicopter.mind.partner = noEntity;
            helicopter.flight.course = helicopter.flight.courseGoal = roughFacingBetween(
                helicopter.position, helicopter.motion.destination.value_or(*aim));
            enterStage(helicopter, HoverStage::Flying);
        }
        return 1;
    } else if (stage == HoverStage::Flying) {
        flyToFiringPlace(helicopter, *aim);
        return 1;
    } else {
        hoverAndFire(sim, helicopter, *aim);
        if (stage == HoverStage::First)
            return 1;
    }
    return framesToNextThought(world, helicopter);
}

} // namespace sortie
