#pragma once

#include "core/rules/vocabulary/region_words.h"

#include <span>

namespace sortie {

/// A type of tile trigger that Sortie ships.
struct StockTileType {
    TileTriggerType type;
    const char* alias;
    Translatable title;
    int priority;
    bool vanishes; ///< Its tile goes when its actions have all run.

    // What a new trigger of the type starts with.
    bool blocks;
    const char* look;
    RegionAction firstAction;
};

/// Highest priority first.
std::span<const StockTileType> stockTileTypes();

/// Null for a number that a game has to register.
const StockTileType* findStockTileType(TileTriggerType type);

/// "Battle", or "Type 100".
QString tileTypeTitle(TileTriggerType type);

/// The data of a new trigger, without places.
TileTriggerData newTileTrigger(const StockTileType& type, const Scenario& scenario);

/// The layer, above all of a floor's own, on which trigger tiles are drawn.
inline constexpr LayerId triggerLookLayer{1 << 20};

/// Of the tiles on one cell, the one with the greatest rank is seen.
int lookRankOf(TileTriggerType type);

/// The scenario's floors, each with a triggerLookLayer if it has trigger tiles.
Table<Floor> floorsWithTriggerTiles(const Scenario& scenario);

} // namespace sortie
