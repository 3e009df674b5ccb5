#pragma once

#include "core/model/dialogue.h"
#include "core/model/hero.h"
#include "core/model/own_art.h"
#include "core/model/region_trigger.h"
#include "core/model/tile_trigger_data.h"

namespace sortie {

/// How many cells each kind of noise carries.
struct NoiseRadii {
    int movement = 2;
    int shot = 6;
    int explosion = 9;

    bool operator==(const NoiseRadii&) const = default;
};

/// The surroundings of the file of another editor that Scenario::kept holds. See homeOf.
struct Imported {
    QString folder;               ///< Where the paths in that file count from. Empty is here.
    std::vector<QString> files{}; ///< What it needs besides pictures.

    bool operator==(const Imported&) const = default;
};

/// What a scenario defines for itself, in a game that leaves its art and its hero to the designer.
struct Definitions {
    Hero hero;
    std::vector<Speaker> speakers;
    std::vector<TileSheet> sheets; ///< Tile::set counts them from firstSheetSet.
    std::vector<OwnType> types;
    NoiseRadii noise;
    int cellWidth = 32; ///< In pixels, in the designer's game and in Tiled.
    int cellHeight = 32;
    bool pausesForPrompts = false; ///< The world stands still while a dialogue or a shop is open.
    Imported imported;

    [[nodiscard]] Pixels cellSize() const { return {double(cellWidth), double(cellHeight)}; }

    /// Null for an empty tile and for the ruleset's tiles.
    [[nodiscard]] const TileSheet* sheetOf(Tile tile) const
    {
        const auto position = static_cast<size_t>(tile.set - firstSheetSet);
        return position < sheets.size() ? &sheets[position] : nullptr;
    }

    bool operator==(const Definitions&) const = default;
};

} // namespace sortie
