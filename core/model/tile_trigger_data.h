#pragma once

#include "core/model/clause.h"
#include "core/model/properties.h"
#include "core/model/tile_grid.h"

namespace sortie {

/// The number under which a kind of tile trigger is registered. A game adds numbers of its own.
enum class TileTriggerType : int { Battle = 1, Dialogue, Shop, Item, Door, Stairs, Custom };

/// Where one tile that carries a trigger lies.
struct TilePlace {
    FloorId floor;
    LayerId layer;
    Cell cell;
    bool dynamic = true; ///< It can move and stack. A cell of a layer has one static tile.

    bool operator==(const TilePlace&) const = default;
};

/// The serialisable data from which a tile trigger is made.
struct TileTriggerData {
    TileTriggerType type = TileTriggerType::Custom;
    Tile look;
    bool blocks = false; ///< While the tile is there, the hero cannot enter its cell.
    Clauses conditions;
    Clauses actions; ///< The particulars: the foe's figures, the key, the offers, the rewards.
    std::vector<TilePlace> places;
    Properties properties; ///< For the types that a game registers.

    bool operator==(const TileTriggerData&) const = default;
};

} // namespace sortie
