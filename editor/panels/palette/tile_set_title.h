#pragma once

#include "core/project/game_module.h"

namespace sortie {

/// Translated for one of Sortie's own tiles; the key of any other.
PieceName tileSetTitle(const RulesetRef& game, const Rules& rules, const TileSet& set);

} // namespace sortie
