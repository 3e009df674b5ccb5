#pragma once

#include "core/world/world.h"

namespace sortie {

void setDestination(Entity& unit, Point destination);

/// It still finishes the step that it is taking.
void clearDestination(Entity& unit);

inline bool isHeadingFor(const Entity& unit, Cell cell)
{
    return unit.motion.destination && cellOf(*unit.motion.destination) == cell;
}

/// One frame of a vehicle's, a ship's or a soldier's move.
void advanceOverGround(Sim sim, Entity& unit);

/// Everything that follows from having moved into its cell.
void arrive(Sim sim, Entity& unit);

/// Sends it to a free neighbouring cell, away from `threat` if there is one.
void stepAside(World& world, Entity& unit, std::optional<Point> threat = {});

/// Asks the idle units in a cell that are friendly to `house` to leave it.
void clearTheWay(World& world, HouseId house, Cell cell);

} // namespace sortie
