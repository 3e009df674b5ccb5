#pragma once

#include "core/model/properties.h"
#include "core/model/tile_grid.h"

#include <map>
#include <optional>

namespace sortie {

/// Tile::set of a designer's first sheet. Lower numbers are the ruleset's.
inline constexpr int firstSheetSet = 1000;

/// The most that a tile's width, its height, a margin or a spacing can be.
inline constexpr int maxSheetPixels = 1 << 15;

/// A picture cut into tiles, for terrain and sprites alike. Sizes are in pixels.
struct TileSheet {
    Text name;
    QString file;       ///< Relative to the scenario's folder.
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
