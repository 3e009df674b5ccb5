#pragma once

#include "core/model/picture.h"
#include "core/model/properties.h"

#include <array>
#include <map>
#include <optional>

namespace sortie {

/// Tile::set of a designer's first sheet. Lower numbers are the ruleset's.
inline constexpr int firstSheetSet = 1000;

/// The most that a tile's width, its height, a margin or a spacing can be.
inline constexpr int maxSheetPixels = 1 << 15;

struct AnimationFrame {
    int tile = 0;
    int milliseconds = 100;
    Text sheet{}; ///< The name of another sheet that has the tile.

    bool operator==(const AnimationFrame&) const = default;
};

struct SheetTerrain {
    Text name;
    Colour colour{0x4CAF50};

    bool operator==(const SheetTerrain&) const = default;
};

/// The terrain on each edge and corner of a tile, clockwise from the top edge. They count from 1,
/// and 0 is none.
using TerrainMarks = std::array<int, 8>;

/// Tiles that fit together where their marks agree.
struct TerrainSet {
    enum class Matches : std::uint8_t { Corners, Edges, Both };

    Text name;
    Matches matches = Matches::Corners;
    std::vector<SheetTerrain> terrains{};
    std::map<int, TerrainMarks> tiles{};

    [[nodiscard]] bool uses(size_t mark) const
    {
        return matches != (mark % 2 == 0 ? Matches::Corners : Matches::Edges);
    }

    bool operator==(const TerrainSet&) const = default;
};

/// A picture cut into tiles, for terrain and sprites alike. Sizes are in pixels.
struct TileSheet {
    Text name;
    QString file;       ///< See homeOf.
    QByteArray picture; ///< That file's bytes, or nothing when it could not be read.
    int tileWidth = 32;
    int tileHeight = 32;
    int margin = 0;
    int spacing = 0;
    int columns = 1;
    int count = 1;
    std::optional<Colour> transparent; ///< For a picture without an alpha channel.
    std::vector<int> solid;            ///< The tiles that nothing walks on, in ascending order.
    Properties properties;
    std::map<int, Properties> tileProperties;
    std::vector<int> walkable{}; ///< The tiles that carry over whatever lies below. Ascending.
    std::map<int, std::vector<AnimationFrame>> animations{};
    std::vector<TerrainSet> terrainSets{};
    std::map<int, double> weights{}; ///< How often the terrain brush takes a tile. Usually 1.
    Pixels start{};                  ///< Where in the picture the tiles and their margin begin.
    Pixels offset{};                 ///< By which each tile is drawn out of its place.
    Text collection{};               ///< What it belongs to, with other sheets of one tile.
    QString tileset{};               ///< The file of another editor that describes it.
    ExternalId externalId{};

    bool operator==(const TileSheet&) const = default;
};

/// An object type of the designer's. What is unset is as in the ruleset's type `base`.
struct OwnType {
    TypeName name;
    TypeName base;
    Tile sprite{};
    std::optional<int> strength{};
    std::optional<int> speed{};  ///< In 1/256 of a cell a frame.
    std::optional<int> sight{};  ///< In cells.
    std::optional<int> damage{}; ///< 0 is unarmed.
    std::optional<int> range{};  ///< In cells.
    Properties properties{};

    bool operator==(const OwnType&) const = default;
};

} // namespace sortie
