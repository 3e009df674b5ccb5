#pragma once

#include "core/edit/shapes.h"
#include "core/games/starcraft/terrain/tileset.h"

#include <set>

namespace sortie::terrain {

/// A doodad at a place. It is known by its tiles, so a map needs no record of it.
struct PlacedDoodad {
    Cell corner; ///< The top-left one.
    const Doodad* doodad = nullptr;

    auto operator<=>(const PlacedDoodad&) const = default;

    /// With its middle as near to a position as can be.
    static PlacedDoodad around(Point point, const Doodad& doodad);

    [[nodiscard]] CellRect rect() const;
    [[nodiscard]] Point centre() const;
    [[nodiscard]] Tile tileAt(Cell cell) const;

    /// Those of its rectangle for which it has a tile.
    [[nodiscard]] Cells cells(const Tileset& tileset) const;

    /// Those of them that still show it.
    [[nodiscard]] Cells cellsLeft(const Tileset& tileset, const TileGrid& tiles) const;
    [[nodiscard]] bool isWhole(const Tileset& tileset, const TileGrid& tiles) const;
};

/// Empty where it leaves the ground bare.
TileGrid tilesOf(const Tileset& tileset, const Doodad& doodad);

/// The ground or the border that it is made for.
TypeId terrainUnder(const Tileset& tileset, const Doodad& doodad);

std::optional<PlacedDoodad> doodadAt(const Tileset& tileset, const TileGrid& tiles, Cell cell);
std::set<PlacedDoodad> doodadsIn(const Tileset& tileset, const TileGrid& tiles, CellRect cells);

/// A ramp of the original game and its mirror image, or else that doodad alone.
std::vector<const Doodad*> withTwin(const Tileset& tileset, const Doodad& doodad);

bool suitsGround(const Tileset& tileset, const TileGrid& ground, const PlacedDoodad& placed);

/// Of several doodads and of the places near `point`, the one that suits the ground best, if any
/// does. One that is made for a border must carry on that border's heights and walls at its rim.
std::optional<PlacedDoodad> bestFit(const Tileset& tileset, const TileGrid& ground,
                                    std::span<const Doodad* const> doodads, Point point);

} // namespace sortie::terrain
