#pragma once

#include "core/world/world.h"

namespace sortie {

/// It acts on that in its next update.
void setDestination(Entity& unit, Point destination);

/// It still finishes the step that it is taking.
void clearDestination(Entity& unit);

// These three act at once, as the game does: a standing vehicle plans its route and claims its
// way, or finds that it is idle, and a soldier breaks off his step.

void steerTo(World& world, Entity& unit, Point destination);

/// Its destination follows that entity for as long as it is there.
void pursue(World& world, Entity& unit, const Entity& quarry);
void halt(World& world, Entity& unit);

inline bool isHeadingFor(const Entity& unit, Cell cell)
{
    return unit.motion.destination && cellOf(*unit.motion.destination) == cell;
}

/// The game keeps a place to a sixteenth of a cell, and measures to the middle of that, so a cell
/// seems to lie a little to the south-east.
Point seemingPlace(const World& world, Point place);
int distanceToPlace(const World& world, const Entity& unit, Point place);

/// A building counts as nearer by its size.
int distanceToEntity(const World& world, const Entity& unit, const Entity& other);

/// It must have one.
int distanceToDestination(const World& world, const Entity& unit);

/// A vehicle or a ship turns there whenever it stands.
void turnHull(Entity& unit, Facing facing);

inline bool isTurning(const Entity& unit)
{
    return unit.motion.heading.has_value();
}

/// A vehicle that was stopped between two bends keeps its route, but not its destination.
inline bool drivesOnAimlessly(const Entity& unit)
{
    return !unit.motion.destination && !unit.motion.route.empty() && unit.order != Order::Guard;
}

/// Whether advanceOverGround() or takeUpOrder() has work to do for it.
inline bool isAstir(const Entity& unit)
{
    return unit.isMoving() || isTurning(unit) || unit.motion.queuedOrder || unit.motion.detour
           || drivesOnAimlessly(unit);
}

/// A vehicle drives straight there, whatever is in the way. `throttle` is in 1/256 of its speed.
void rollOut(World& world, Entity& vehicle, Point end, int throttle);

/// In 1/256 of a cell a frame, on the best ground.
int topSpeedOf(const World& world, const Entity& unit);

/// The share of that speed, in 1/256, which the ground of a cell allows.
int throttleOn(const World& world, Cell cell, Locomotion locomotion);

/// One frame of a vehicle's, a ship's or a soldier's move.
void advanceOverGround(Sim sim, Entity& unit);

/// Everything that follows from having moved into its cell.
void arrive(Sim sim, Entity& unit);

/// A tracked vehicle flattens the wall and the enemy soldiers under it.
void crushUnder(Sim sim, Entity& vehicle);

/// Sends it to a free neighbouring cell, away from `threat` if there is one.
void stepAside(World& world, Entity& unit, std::optional<Point> threat = {});

/// Asks the idle units in a cell that are friendly to `house` to leave it.
void clearTheWay(World& world, HouseId house, Cell cell);

} // namespace sortie
