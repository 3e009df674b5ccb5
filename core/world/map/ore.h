#pragma once

#include "core/world/world.h"

namespace sortie {

inline bool hasOre(const World& world, Cell cell)
{
    return world.ground.at(cell).land == Land::Ore;
}

/// Sets the density of ore and gems, and finds the mines.
void prepareOre(World& world);

/// What the ore or the gems of a cell would fetch.
int worthOfOreAt(const World& world, Cell cell);

/// Answers how many levels were taken. The last one of a cell vanishes and yields nothing.
int reduceOre(World& world, Cell cell, int levels);

/// Takes one scoop of ore or gems into a harvester.
void scoopOre(World& world, Entity& harvester);

/// One frame of growing, spreading and the mines.
void growOre(World& world);

} // namespace sortie
