#pragma once

#include "core/project/game_module.h"

namespace sortie {

/// What a piece shows, such as "Shore 4, water to the south" or "Road 9, west to east".
PieceName pieceName(const Rules& rules, const TileSet& set);

} // namespace sortie
