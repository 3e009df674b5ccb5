#include "core/model/tr.h"
#include "editor/document/document.h"
#include "core/edit/objects.h"
#include "editor/panels/open/tile_field.h"
#include "editor/panels/palette/palette_model.h"
#include "editor/tools/options.h"

#include <map>

namespace sortie {
namespace {

QString shelfCategoryOf(const OverlayType& overlay)
{
    if (overlay.kind == OverlayKind::Wall)
        return Tr::tr("Walls");
    if (overlay.land == Land::Ore)
        return Tr::tr("Ore and gems");
    return overlay.kind == OverlayKind::Field ? Tr::tr("Fields") : Tr::tr("Crates");
}

Piece singleTilePiece(const QString& name, const QString& category, Tile tile)
{
    return {Shelf::Terrain, name, name, category, TileStamp{TileGrid(1, 1, tile)}};
}

void addTileSetPieces(std::vector<Piece>& pieces, const Rules& rules, const TileSet& set)
{
    if (set.id < firstSheetSet) {
        pieces.push_back(
            {Shelf::Terrain, set.key, tileSetTitle(rules, set), set.categoryTitle(), stampOf(set)});
        return;
    }
    for (int index = 0; index < set.variants; ++index) {
        pieces.push_back(singleTilePiece(set.key + ' ' + QString::number(index), set.key,
                                         {set.id, static_cast<std::uint16_t>(index)}));
    }
}

/// Every StarCraft tileset begins with its plain grounds, each a left and a right group.
void addPlainGrounds(std::vector<Piece>& pieces)
{
    constexpr int inEveryTileset = 7;
    for (int ground = 1; ground <= inEveryTileset; ++ground) {
        TileGrid pair(2, 1, {static_cast<std::uint16_t>(2 * ground)});
        pair.set({1, 0}, {static_cast<std::uint16_t>(2 * ground + 1)});
        const QString name = Tr::tr("Ground %1").arg(ground);
        pieces.push_back({Shelf::Terrain, name, name, Tr::tr("Plain ground"), TileStamp{pair}});
    }
}

/// For a game whose tiles the rules do not list: one of each group that the map uses.
void addUsedGroups(std::vector<Piece>& pieces, const Floor& floor)
{
    std::map<int, Tile> groups;
    for (const Layer& layer : floor.layers) {
        layer.tiles.rect().forEachCell([&](Cell cell) {
            if (const Tile tile = layer.tiles.at(cell); !tile.isEmpty())
                groups.try_emplace(tile.set, tile);
        });
    }
    for (const auto& [group, tile] : groups)
        pieces.push_back(
            singleTilePiece(Tr::tr("Group %1").arg(group), Tr::tr("In this map"), tile));
}

} // namespace

std::vector<Piece> piecesFor(const Document& document)
{
    const Rules& rules = document.rules();
    const int theater = document.scenario().theater;
    std::vector<Piece> pieces;
    std::vector<TileSet> sets = rules.tileSets;
    // Whoever brings a sheet paints with it, so it comes first.
    std::ranges::stable_partition(sets, [](const TileSet& set) { return set.id >= firstSheetSet; });
    for (const TileSet& set : sets) {
        // Red Alert reads template 255 as clear ground.
        if (set.fitsTheater(theater) && (rules.game != Game::RedAlert || set.id != 255))
            addTileSetPieces(pieces, rules, set);
    }
    if (rules.game == Game::StarCraft)
        addPlainGrounds(pieces);
    if (rules.tileSets.empty())
        addUsedGroups(pieces, document.scenario().firstFloor());
    for (const OverlayType& overlay : rules.overlays)
        pieces.push_back({Shelf::Overlay, overlay.key, overlay.title(), shelfCategoryOf(overlay),
                          stampOf(overlay)});
    for (const ObjectType& type : rules.types) {
        if (canBePlaced(type, theater))
            pieces.push_back(
                {Shelf::Objects, type.name.key, type.title(), kindTitle(type.kind), type.name});
    }
    return pieces;
}

} // namespace sortie
