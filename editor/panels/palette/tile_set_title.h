#pragma once

#include "core/project/game_module.h"

namespace sortie {

/// Translated for one of Sortie's own tiles; the key of any other.
PieceName tileSetTitle(const RulesetRef& game, const Rules& rules, const TileSet& set);

/// Such as "dungeon 12". A sheet of one picture has just its name.
inline QString sheetTileTitle(const TileSet& sheet, int index)
{
    return sheet.variants == 1 && sheet.category != sheet.key
               ? sheet.key
               : sheet.key + ' ' + QString::number(index);
}

} // namespace sortie
