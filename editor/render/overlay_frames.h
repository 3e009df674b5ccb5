#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// 1 north, 2 east, 4 south and 8 west, for each neighbour that is the same wall.
int wallJoins(const TileGrid& overlays, Cell cell);

/// How many of the eight neighbours hold ore or gems, which decides how rich a cell is.
int oreNeighbours(const Rules& rules, const TileGrid& overlays, Cell cell);

} // namespace sortie
