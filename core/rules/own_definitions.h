#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// The ruleset's tiles are one sheet, in which a tile's place is its Tile::set.
namespace stock_sheet {
inline constexpr int columns = 8;
inline constexpr int count = 72;
inline constexpr int tileSize = 32;

/// The tiles before this one are the kinds of land, which are drawn to run into each other.
inline constexpr int firstPicture = 6;
} // namespace stock_sheet

inline constexpr int maxSheets = 4096;
inline constexpr int maxSheetTiles = 65536;
inline constexpr int maxLayers = 256;
inline constexpr int maxTerrains = 254; ///< In one set.
inline constexpr int longestAnimationFrame = 3'600'000;
inline constexpr int maxFloors = 256;
inline constexpr std::int64_t maxLayerCells = 32 << 20; ///< Of all floors together.

/// The ruleset's own tile with that key; empty if there is none.
Tile stockTile(const Rules& rules, QStringView key);

/// The picture of a type; empty for one that is drawn as a game's unit.
Tile spriteOf(const Rules& rules, const ObjectType& type, const Definitions& setup);

/// How large a sheet's tiles are drawn. Unless another editor shows them too, they fill a cell.
Pixels drawnSizeOf(const TileSheet& sheet, const Definitions& setup);

/// That sprite, standing in the middle of the bottom of the type's box.
ObjectPicture usualPictureOf(const ObjectType& type, Tile sprite, const Definitions& setup);

/// Whether an object's picture is mirrored.
bool looksWest(const ObjectType& type, Facing facing);

/// Counts the columns and the tiles that a picture of that size holds.
void cutSheet(TileSheet& sheet, int width, int height);

/// Adds a designer's sheets and object types to rules that have their figures.
void addOwnDefinitions(Rules& rules, const Definitions& setup);

/// The land of the highest tile that has one; above, of a walkable one. Clear where none has.
Land layeredLandAt(const Rules& rules, const Floor& floor, Cell cell);

/// Adds a layer over those that are not above.
void putUnderAbove(Floor& floor, Layer layer);

/// Terrain, details and an event layer.
Floor blankOwnFloor(const Rules& rules, int width, int height, int theater);

} // namespace sortie
