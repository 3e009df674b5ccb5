#include "editor/panels/palette/pieces.h"

#include "core/edit/objects.h"
#include "core/model/tr.h"
#include "editor/document/document.h"
#include "editor/panels/palette/tile_set_title.h"
#include "editor/render/old_clear_ground.h"
#include "editor/tools/options.h"

namespace sortie {
namespace {

QString overlayCategoryOf(const OverlayType& overlay)
{
    if (overlay.kind == OverlayKind::Wall)
        return Tr::tr("Walls");
    if (overlay.land == Land::Ore)
        return Tr::tr("Ore and gems");
    return overlay.kind == OverlayKind::Field ? Tr::tr("Fields") : Tr::tr("Crates");
}

Piece singleTilePiece(const QString& name, const QString& category, Tile tile)
{
    return {PaletteTab::Terrain, name, name, category, TileStamp{TileGrid(1, 1, tile)}};
}

void addTileSetPieces(std::vector<Piece>& pieces, const Document& document, const TileSet& set)
{
    if (set.id < firstSheetSet) {
        const PieceName title = tileSetTitle(document.scenario().ruleset, document.rules(), set);
        pieces.push_back({PaletteTab::Terrain, set.key, title.name, set.categoryTitle(),
                          stampOf(set), title.shape});
        return;
    }
    for (int index = 0; index < set.variants; ++index) {
        pieces.push_back(singleTilePiece(sheetTileTitle(set, index), set.category,
                                         {set.id, static_cast<std::uint16_t>(index)}));
    }
}

} // namespace

std::vector<Piece> piecesFor(const Document& document, const std::vector<Piece>& moreTerrain)
{
    const Rules& rules = document.rules();
    const int theater = document.scenario().theater;
    std::vector<Piece> pieces;
    std::vector<TileSet> sets = rules.tileSets;
    // Whoever brings a sheet paints with it, so it comes first.
    std::ranges::stable_partition(sets, [](const TileSet& set) { return set.id >= firstSheetSet; });
    for (const TileSet& set : sets) {
        if (set.fitsTheater(theater) && !isOldClearGround(set, rules))
            addTileSetPieces(pieces, document, set);
    }
    for (const Piece& piece : moreTerrain) {
        const auto isWhole = [&](const Piece& other) {
            return other.category != piece.category || !rules.findTileSet(other.key);
        };
        pieces.insert(std::ranges::find_if_not(pieces, isWhole), piece);
    }
    for (const OverlayType& overlay : rules.overlays)
        pieces.push_back({PaletteTab::Overlay, overlay.key, overlay.title(),
                          overlayCategoryOf(overlay), stampOf(overlay)});
    for (const ObjectType& type : rules.types) {
        if (canBePlaced(type, theater))
            pieces.push_back({PaletteTab::Objects, type.name.key, type.title(),
                              kindTitle(type.kind), type.name});
    }
    return pieces;
}

} // namespace sortie
