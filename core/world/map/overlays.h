#pragma once

#include "core/world/map/ore.h"

namespace sortie {

/// What World::overlayLevels holds for a crate, so that a path search need not read the tiles.
inline constexpr std::uint8_t crateMark = 255;

const OverlayType* overlayAt(const World& world, Cell cell);
void setOverlay(World& world, Cell cell, const OverlayType* overlay);

/// Marks the crates.
void prepareOverlays(World& world);

void damageWall(World& world, Cell cell, int damage, const Warhead& warhead);
void removeWall(World& world, Cell cell);
/// Whether a wall that stops low shots stands there.
bool isHighWall(const World& world, Cell cell);

/// Whether a bridge that can still be broken lies there.
bool isBridge(const World& world, Cell cell);

/// Everybody stops firing at these cells.
void forgetTargetsIn(World& world, CellRect cells);

} // namespace sortie
