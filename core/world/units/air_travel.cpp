#include "core/world/units/air_orders.h"

#include "core/world/map/occupancy.h"
#include "core/world/teams/manoeuvres.h"
#include "core/world/teams/roster.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/flight.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/transports.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int planeArrivalReach = 3 * cellSpan / 4;
constexpr int framesBetweenHeadings = 5;
constexpr int framesOfCrashLanding = 500;
constexpr int settlingDistance = cellSpan / 2;

enum class TripStage : std::uint8_t { Checking, TakingOff, Flying, Landing, Unloading };

bool isFreeToLand(const World& world, const Entity& helicopter, Cell cell)
{
    return isClearToLand(world, helicopter, cell) && !isTakenInTheAir(world, &helicopter, cell);
}

/// Looks along the eight directions, ever farther, and takes its team along to what it finds.
void findOtherLandingPlace(World& world, Entity& helicopter)
{
    const Point wished = helicopter.motion.destination.value_or(helicopter.position);
    const int reach = std::min(generalFigure(world, "LZScanRadius", 16), world.floor.width);
    for (int radius = 0; radius < reach; ++radius) {
        const int first = world.random.between(0, 7);
        for (int turn = 0; turn < 8; ++turn) {
            const Cell cell =
                cellOf(strideAlong(wished, facingOf(first + turn), radius * cellSpan));
            if (!isFreeToLand(world, helicopter, cell))
                continue;
            setDestination(helicopter, centreOf(cell));
            if (LiveTeam* team = teamOf(world, helicopter))
                setStepTarget(world, *team, {noEntity, cell});
            return;
        }
    }
}

/// Answers whether it is over the spot.
bool closeInOnLandingPlace(const World& world, Entity& helicopter)
{
    const Point goal = *helicopter.motion.destination;
    const int distance = steerAt(helicopter, goal);
    helicopter.flight.bodyGoal = distance < settlingDistance ? parkedFacingOf(world, helicopter)
                                                             : helicopter.flight.courseGoal;
    return distance == 0;
}

/// One thought of taking off, flying and landing. Answers whether it is down.
bool makeTrip(World& world, Entity& helicopter)
{
    const auto stage = stageOf<TripStage>(helicopter);
    const auto goal = helicopter.motion.destination;
    if (stage == TripStage::Landing) {
        if (helicopter.flight.climb != Climb::Up)
            return land(world, helicopter);
        findOtherLandingPlace(world, helicopter);
        enterStage(helicopter, TripStage::TakingOff);
    } else if (!goal) {
        enterStage(helicopter, TripStage::Checking);
    } else if (stage == TripStage::TakingOff) {
        if (takeOff(world, helicopter)) {
            helicopter.mind.partner = noEntity;
            enterStage(helicopter, TripStage::Flying);
        }
    } else if (!isClearToLand(world, helicopter, cellOf(*goal))) {
        findOtherLandingPlace(world, helicopter);
    } else if (closeInOnLandingPlace(world, helicopter)) {
        enterStage(helicopter, TripStage::Landing);
    }
    return false;
}

void checkLandingPlace(World& world, Entity& helicopter)
{
    const auto goal = helicopter.motion.destination;
    if (goal && isFreeToLand(world, helicopter, cellOf(*goal)))
        enterStage(helicopter, TripStage::TakingOff);
    else
        findOtherLandingPlace(world, helicopter);
}

/// A plane cannot stay anywhere: it goes home from there, or with no airfield left it crashes.
int flyPast(World& world, Entity& plane)
{
    if (stageOf<TripStage>(plane) != TripStage::Flying) {
        if (takeOff(world, plane)) {
            plane.mind.partner = noEntity;
            enterStage(plane, TripStage::Flying);
        }
        return 1;
    }
    const auto goal = plane.motion.destination;
    if (goal && steerAt(plane, *goal) >= planeArrivalReach)
        return framesBetweenHeadings;
    if (plane.loaner) {
        idleAircraft(world, plane);
    } else if (!headForDock(world, plane)) {
        land(world, plane);
        return framesOfCrashLanding;
    }
    return 1;
}

} // namespace

bool isTakenInTheAir(const World& world, const Entity* aircraft, Cell cell)
{
    return std::ranges::any_of(world.entities, [&](const Entity& other) {
        return other.is(ObjectKind::Aircraft) && &other != aircraft && other.isActive()
               && (other.cell() == cell || isHeadingFor(other, cell));
    });
}

int flyToDestination(World& world, Entity& aircraft)
{
    if (aircraft.has(Trait::FixedWing))
        return flyPast(world, aircraft);
    if (stageOf<TripStage>(aircraft) != TripStage::Checking) {
        if (makeTrip(world, aircraft)) {
            enterStage(aircraft, TripStage::Checking);
            idleAircraft(world, aircraft);
        }
        return 1;
    }
    if (aircraft.motion.destination)
        checkLandingPlace(world, aircraft);
    else
        idleAircraft(world, aircraft);
    return framesToNextThought(world, aircraft);
}

int landAndUnload(Sim sim, Entity& helicopter)
{
    World& world = sim.world;
    const auto stage = stageOf<TripStage>(helicopter);
    if (stage == TripStage::Unloading) {
        if (isServing(world, helicopter))
            return framesToNextThought(world, helicopter);
        letOnePassengerOut(sim, helicopter);
        if (helicopter.isActive() && helicopter.cargo.empty())
            idleAircraft(world, helicopter);
    } else if (stage != TripStage::Checking) {
        if (makeTrip(world, helicopter))
            enterStage(helicopter, TripStage::Unloading);
        return 1;
    } else if (isFlying(helicopter)) {
        checkLandingPlace(world, helicopter);
    } else if (helicopter.motion.destination) {
        clearDestination(helicopter);
        enterStage(helicopter, TripStage::Unloading);
    } else {
        setDestination(helicopter, helicopter.position);
    }
    return framesToNextThought(world, helicopter);
}

} // namespace sortie
