#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/placed_doodad.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/tools/tool_settings.h"

#include <bit>

#include <QPoint>

namespace sortie {
namespace {

/// An arrow that points uphill, from where its high minitiles lie.
QChar uphillArrowOf(const terrain::Tileset& tileset, const TileGrid& tiles)
{
    QPoint sum;
    QPoint weighted;
    int count = 0;
    int total = 0;
    tiles.rect().forEachCell([&](Cell cell) {
        if (tiles.at(cell).isEmpty())
            return;
        const terrain::Minitiles& minitiles = tileset.minitiles(tiles.at(cell));
        const int height = std::popcount(minitiles.middle) + 2 * std::popcount(minitiles.high);
        sum += QPoint(cell.x, cell.y);
        weighted += QPoint(cell.x, cell.y) * height;
        total += height;
        ++count;
    });
    const QPoint uphill = weighted * count - sum * total;
    return uphill.y() <= 0 ? (uphill.x() < 0 ? u'↖' : u'↗') : (uphill.x() < 0 ? u'↙' : u'↘');
}

Piece doodadPiece(const terrain::Tileset& tileset, const terrain::Doodad& doodad)
{
    const QString place = terrain::titleOfName(doodad.category);
    const bool isSlope = doodad.isRamp || doodad.needsRemastered;
    const QString category = doodad.needsRemastered ? Tr::tr("Ramps of Remastered")
                             : doodad.isWay()       ? Tr::tr("Ramps and bridges")
                                                    : Tr::tr("Doodads: %1").arg(place);
    return {PaletteTab::Terrain,
            QString("doodad %1").arg(doodad.number),
            isSlope
                ? Tr::tr("Ramp up %1").arg(uphillArrowOf(tileset, tilesOf(tileset, doodad)))
                : (doodad.isWay() ? Tr::tr("Bridge %1") : Tr::tr("Doodad %1")).arg(doodad.number),
            category,
            TileStamp{tilesOf(tileset, doodad)},
            place};
}

/// One of each group of borders and of loose tiles that the map uses, for mending by hand.
void addUsedTiles(std::vector<Piece>& pieces, const terrain::Tileset& tileset,
                  const TileGrid& tiles)
{
    std::map<int, Tile> groups;
    tiles.rect().forEachCell(
        [&](Cell cell) { groups.try_emplace(tiles.at(cell).set, tiles.at(cell)); });
    for (const auto& [number, tile] : groups) {
        const terrain::Group& group = tileset.group(tile);
        if (tile.isEmpty() || group.doodad
            || (group.isJoined() && tileset.type(group.type).isGround()))
            continue;
        pieces.push_back({PaletteTab::Terrain, QString("group %1").arg(number),
                          Tr::tr("Tile %1").arg(number), Tr::tr("In this map"),
                          TileStamp{TileGrid(1, 1, tile)}, tileset.title(group.type)});
    }
}

std::vector<Piece> terrainPiecesOf(const Scenario& map)
{
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    std::vector<Piece> pieces;
    for (const terrain::TypeId ground : tileset.grounds())
        pieces.push_back({PaletteTab::Terrain, tileset.type(ground).name, tileset.title(ground),
                          Tr::tr("Isometric terrain"), stampOfGround(tileset, ground)});
    const auto addDoodads = [&](auto isMeant) {
        for (const terrain::Doodad& doodad : tileset.doodads()) {
            if (isMeant(doodad))
                pieces.push_back(doodadPiece(tileset, doodad));
        }
    };
    addDoodads([](auto& doodad) { return doodad.isWay() && !doodad.needsRemastered; });
    addDoodads([](auto& doodad) { return !doodad.isWay(); });
    addDoodads([](auto& doodad) { return doodad.needsRemastered; });
    for (const terrain::TypeId ground : tileset.grounds())
        pieces.push_back({PaletteTab::Terrain, "square " + tileset.type(ground).name,
                          tileset.title(ground), Tr::tr("Square tiles"),
                          TileStamp{plainGround(tileset, ground, 2, 1)}});
    addUsedTiles(pieces, tileset, terrain::shownTiles(map));
    return pieces;
}

void chooseToolForStamp(MapWorkbench& workbench, const TileStamp& stamp)
{
    const Scenario& map = workbench.document()->scenario();
    if (!onlyStarCraft.admits(map.ruleset))
        return;
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    const QByteArray chosen = workbench.chosenTool().id;
    if (groundOfStamp(tileset, stamp))
        workbench.chooseTool(terrainBrushId);
    else if (doodadOfStamp(tileset, stamp))
        workbench.chooseTool(doodadToolId);
    else if (chosen == terrainBrushId || chosen == doodadToolId)
        workbench.chooseTool("brush");
}

} // namespace

TileStamp stampOfGround(const terrain::Tileset& tileset, terrain::TypeId ground)
{
    return {plainGround(tileset, ground, 4, 3)};
}

std::optional<terrain::TypeId> groundOfStamp(const terrain::Tileset& tileset,
                                             const TileStamp& stamp)
{
    const terrain::Group& first = tileset.group(stamp.tiles.at({}));
    if (first.isJoined() && tileset.type(first.type).isGround()
        && stamp == stampOfGround(tileset, first.type))
        return first.type;
    return std::nullopt;
}

const terrain::Doodad* doodadOfStamp(const terrain::Tileset& tileset, const TileStamp& stamp)
{
    const auto doodads = doodadsIn(tileset, stamp.tiles, stamp.tiles.rect());
    const terrain::Doodad* first = doodads.empty() ? nullptr : doodads.begin()->doodad;
    return first && stamp.tiles == tilesOf(tileset, *first) ? first : nullptr;
}

void installTerrainPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                           EditorExtensions& extensions)
{
    extensions.paletteAdditions.push_back(
        {onlyStarCraft,
         [&workbench] { return terrainPiecesOf(workbench.document()->scenario()); }});
    QObject::connect(&toolSettings, &ToolSettings::stampTaken, &workbench,
                     [&] { chooseToolForStamp(workbench, toolSettings.stamp()); });
}

} // namespace sortie
