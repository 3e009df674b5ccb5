#pragma once

#include "core/world/world.h"

namespace sortie {

/// What World::overlayLevels holds for a crate, so that a path search need not read the tiles.
inline constexpr std::uint8_t crateMark = 255;

const OverlayType* overlayAt(const World& world, Cell cell);
void setOverlay(World& world, Cell cell, const OverlayType* overlay);

/// Sets the density of ore and marks the crates.
void prepareOverlays(World& world);

inline bool hasOre(const World& world, Cell cell)
{
    return world.ground.at(cell).land == Land::Ore;
}

/// Takes a scoop of ore or gems into a harvester.
void scoopOre(World& world, Entity& harvester);
void growOre(World& world);

void damageWall(World& world, Cell cell, int damage, const Warhead& warhead);
void removeWall(World& world, Cell cell);
void openCrate(Sim sim, Entity& finder);

/// Whether a bridge that can still be broken lies there.
bool isBridge(const World& world, Cell cell);

/// Everybody stops firing at these cells.
void forgetTargetsIn(World& world, CellRect cells);

} // namespace sortie
