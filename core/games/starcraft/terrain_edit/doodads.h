#pragma once

#include "core/games/starcraft/terrain_edit/placed_doodad.h"

// Laying and lifting doodads. Each has its tiles in MTXM, the ground that it covers in TILE, a
// record in DD2, and perhaps a sprite in THG2.

namespace sortie {
struct Scenario;
}

namespace sortie::terrain {

inline constexpr HouseId neutralPlayer{11};

/// Lifts those that it would overlap. Does nothing unless it lies wholly on the map.
void placeDoodad(Scenario& map, const PlacedDoodad& placed, HouseId owner = neutralPlayer);

/// Lifts every doodad that shows in those cells, and brings back the ground.
void removeDoodads(Scenario& map, CellRect cells);

/// Shows `now` wherever that differs from `old`, which groundTiles answered, and lifts the doodads
/// there.
void replaceGround(Scenario& map, const TileGrid& old, const TileGrid& now);

/// After tiles were laid by other means: records the whole doodads that came with them, and
/// forgets those of which no tile is left.
void followDoodads(Scenario& edited, const Scenario& before);

/// Moves the records and sprites by whole tiles, and drops those that leave the map.
void shiftDoodadRecords(Scenario& map, Cell shift);

} // namespace sortie::terrain
