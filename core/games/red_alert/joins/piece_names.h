#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// What a piece shows, such as "Shore 4, water to the south" or "Road 9, west to east".
QString pieceName(const Rules& rules, const TileSet& set);

} // namespace sortie
