#include "core/games/starcraft/terrain_edit/whole_map.h"

#include "core/edit/floors.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/doodads.h"
#include "core/games/starcraft/terrain_edit/fog.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/model/area.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie::terrain {
namespace {

/// Anywhere goes on covering the map, and the other locations stay on it.
void fitLocationsToMap(Scenario& map, const Scenario& before)
{
    const Box whole = boxOf(map.firstFloor().rect());
    for (Region region : Table<Region>(map.regions)) {
        auto* box = std::get_if<Box>(&region.area);
        if (!box)
            continue;
        *box = {std::clamp(box->left, 0, whole.right), std::clamp(box->top, 0, whole.bottom),
                std::clamp(box->right, 0, whole.right), std::clamp(box->bottom, 0, whole.bottom)};
        if (region.id == anywhere
            && before.regions[anywhere].area == Area(boxOf(before.firstFloor().rect())))
            *box = whole;
        map.regions.put(region);
    }
}

void carryLattice(Scenario& map, const Scenario& before, Cell shift)
{
    const Tileset& tileset = Tileset::of(map.theater);
    Lattice lattice = Lattice::impliedBy(tileset, groundTiles(map));
    const TileGrid oldGround = groundTiles(before);
    const Lattice old = latticeOf(before);
    const CellRect oldRect = before.firstFloor().rect();
    for (const Diamond diamond : diamondsOver(oldRect, oldRect)) {
        if (const Diamond moved{diamond.x + shift.x / 2, diamond.y + shift.y};
            lattice.contains(moved))
            lattice.set(moved, readDiamond(tileset, oldGround, diamond, old.value(diamond)).value);
    }
    keepSection(map, latticeSection, lattice.bytes());
}

} // namespace

CellRect alignedToDiamonds(CellRect area)
{
    return {area.x / 4 * 4, area.y / 2 * 2, area.width, area.height};
}

Result<void> resizeMap(Scenario& map, CellRect area, TypeId ground)
{
    if (area.isEmpty() || std::max(area.width, area.height) > chk::largestMap)
        return Error{Tr::tr("A StarCraft map has 256 by 256 tiles at most.")};
    area = alignedToDiamonds(area);
    const Scenario before = map;
    const CellRect oldRect = before.firstFloor().rect();
    if (area == oldRect)
        return {};
    if (Result<void> resized = resizeFloor(map, before.firstFloor().id, area); !resized)
        return resized;
    fitLocationsToMap(map, before);

    const Tileset& tileset = Tileset::of(map.theater);
    const Cell shift{-area.x, -area.y};
    const CellRect kept{shift.x, shift.y, oldRect.width, oldRect.height};
    const CellRect whole = map.firstFloor().rect();
    const Fog oldFog(before);
    Fog fog(map);
    TileGrid& tiles = editShownTiles(map);
    whole.forEachCell([&](Cell cell) {
        fog.set(cell, oldFog.at(cell.moved(area.x, area.y)));
        if (!kept.contains(cell))
            tiles.set(cell, plainTile(tileset, ground, cell));
    });
    fog.storeIn(map);

    std::map<Cell, CoveredTile> covered;
    for (const auto& [cell, tile] : coveredTiles(before)) {
        if (area.contains(cell))
            covered.emplace(cell.moved(shift.x, shift.y), tile);
    }
    keepCoveredTiles(map, covered);
    shiftDoodadRecords(map, shift);
    carryLattice(map, before, shift);
    growBordersAround(map, kept);
    return {};
}

void settleTerrain(Scenario& edited, const Scenario& before)
{
    if (!edited.firstFloor().layers.contains(terrainLayer)
        || !before.firstFloor().layers.contains(terrainLayer) || edited.theater != before.theater
        || edited.firstFloor().rect() != before.firstFloor().rect())
        return;
    const CellRect changed = shownTiles(edited).changedSince(shownTiles(before));
    if (changed.isEmpty())
        return;
    followDoodads(edited, before);
    updateLattice(edited, changed);
}

void rebuildLattice(Scenario& map)
{
    keepSection(map, latticeSection, latticeOf(map).bytes());
    updateLattice(map, map.firstFloor().rect());
}

} // namespace sortie::terrain
