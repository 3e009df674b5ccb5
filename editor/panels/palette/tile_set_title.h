#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Translated for one of Sortie's own tiles; the key of any other.
QString tileSetTitle(const RulesetRef& game, const Rules& rules, const TileSet& set);

} // namespace sortie
