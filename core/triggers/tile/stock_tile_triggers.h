#pragma once

#include "core/triggers/tile/tile_registry.h"

namespace sortie {

/// Adds battle, dialogue, shop, item, door, stairs and custom, by number and by alias.
void addStockTileTriggers(TileRegistry& registry);

const TileRegistry& stockTileRegistry();

} // namespace sortie
