
#include "editor/panels/palette/tile_set_title.h"

#include "core/model/tr.h"

namespace sortie {

PieceName tileSetTitle(const RulesetRef& game, const Rules& rules, const TileSet& set)
{
    if (const auto name = functionOf(game, &GameModule::nameOfPiece))
        return name(rules, set);
    if (!rules.has(Feature::TileSheets) || set.id >= firstSheetSet)
        return {set.key};
    // translations/update spells the keys out in the same way.
    const QString words = set.key.left(1).toUpper() + set.key.mid(1).replace('-', ' ');
    return {Tr::tr(qPrintable(words), "tile")};
}

} // namespace sortie
