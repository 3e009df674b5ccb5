#pragma once

#include "core/games/starcraft/terrain/tileset.h"
#include "core/model/scenario.h"

namespace sortie::test {

// By Scenario::theater.
inline constexpr int badlands = 0;
inline constexpr int jungle = 4;

Scenario blankStarCraftMap(int tileset = badlands, int width = 64, int height = 64);

/// The ground with that English name, which must exist.
terrain::TypeId groundNamed(const Scenario& map, const QByteArray& name);

/// The name of what a tile is or stands on, such as "Dirt" or "Dirt / High Dirt".
QString terrainTitleAt(const Scenario& map, Cell cell);

/// A Badlands map with a plateau of High Dirt round tile 32, 32.
Scenario plateauMap();

/// The diamonds whose tiles do not join.
int seamsOf(const Scenario& map);

/// The tiles whose groups differ from those that the map's ISOM asks for.
int tilesAgainstLattice(const Scenario& map);

/// Whether a walker can get from the middle of one tile to that of another.
bool canWalk(const Scenario& map, Cell from, Cell to);

} // namespace sortie::test
