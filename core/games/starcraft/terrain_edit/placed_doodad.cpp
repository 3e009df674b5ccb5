#include "core/games/starcraft/terrain_edit/placed_doodad.h"

namespace sortie::terrain {
namespace {

/// How far a ramp moves to meet its cliff, in tiles. A cliff repeats after two across and one down.
constexpr int snapReach = 2;

/// The game's table of where a doodad may stand is not known. Cliffs are ragged, so even the right
/// place differs from the ground by up to this share.
constexpr double mostMisfit = 0.2;

/// The height that a walker finds at a position, or none for a wall.
std::optional<Height> footingAt(const Tileset& tileset, Tile tile, Point point)
{
    const Group& group = tileset.group(tile);
    const std::uint16_t walkable = tileset.minitiles(tile).walkable;
    const std::uint16_t bit = Minitiles::bitAt(point);
    // The obstacles of a plain ground vary from tile to tile.
    const bool isPlain = group.isJoined() && tileset.type(group.type).isGround();
    if ((isPlain ? walkable : walkable & bit) == 0)
        return std::nullopt;
    if (group.isJoined())
        return tileset.minitiles(tile).heightAt(bit);
    return tileset.type(tileset.blendAt(tile, {point.x % cellSpan, point.y % cellSpan}).main())
        .height;
}

template <class Visit>
void forEachMinitileOf(const Cells& cells, Visit visit)
{
    for (const Cell cell : cells) {
        CellRect{0, 0, minitilesAcross, minitilesAcross}.forEachCell([&](Cell part) {
            visit(cornerOf(cell).moved(part.x * minitileSpan, part.y * minitileSpan));
        });
    }
}

/// A ramp or a bridge changes the ground, but its ways must lead on where it ends.
double misfitAtRim(const Tileset& tileset, const TileGrid& ground, const PlacedDoodad& placed)
{
    // Its own walls may well stand out into open ground.
    constexpr double forWall = 0.25;
    const Cells cells = placed.cells(tileset);
    double misfit = 0;
    int compared = 0;
    forEachMinitileOf(cells, [&](Point point) {
        const Tile own = placed.tileAt(cellOf(point));
        const bool slopes = (tileset.minitiles(own).ramp & Minitiles::bitAt(point)) != 0;
        for (const Point next : {point.moved(-minitileSpan, 0), point.moved(minitileSpan, 0),
                                 point.moved(0, -minitileSpan), point.moved(0, minitileSpan)}) {
            if (cellOf(next) == cellOf(point) || !ground.rect().contains(cellOf(next))
                || std::ranges::binary_search(cells, cellOf(next)))
                continue;
            const auto inside = footingAt(tileset, own, point);
            const auto outside = footingAt(tileset, ground.at(cellOf(next)), next);
            if (inside != outside && !(slopes && outside))
                misfit += inside ? 1 : forWall;
            ++compared;
        }
    });
    return misfit / std::max(1, compared);
}

/// An ornament leaves the cliff much as it was.
double misfitThroughout(const Tileset& tileset, const TileGrid& ground, const PlacedDoodad& placed)
{
    int differing = 0;
    int compared = 0;
    forEachMinitileOf(placed.cells(tileset), [&](Point point) {
        differing += int(footingAt(tileset, placed.tileAt(cellOf(point)), point)
                         != footingAt(tileset, ground.at(cellOf(point)), point));
        ++compared;
    });
    return double(differing) / std::max(1, compared);
}

/// From 0 to 1.
double misfitOf(const Tileset& tileset, const TileGrid& ground, const PlacedDoodad& placed)
{
    if (placed.rect().intersected(ground.rect()) != placed.rect())
        return 1;
    const Type& wanted = tileset.type(terrainUnder(tileset, *placed.doodad));
    const Cells cells = placed.cells(tileset);
    const auto isOnWanted = [&](Cell cell) {
        return tileset.group(ground.at(cell)).type == wanted.id;
    };
    if (wanted.isGround())
        return std::ranges::all_of(cells, isOnWanted) ? 0 : 1;
    if (placed.corner.x % 2 != 0 || std::ranges::none_of(cells, isOnWanted))
        return 1;
    return placed.doodad->isWay() ? misfitAtRim(tileset, ground, placed)
                                  : misfitThroughout(tileset, ground, placed);
}

} // namespace

PlacedDoodad PlacedDoodad::around(Point point, const Doodad& doodad)
{
    return {
        cellOf(point.moved((1 - doodad.width) * cellSpan / 2, (1 - doodad.height) * cellSpan / 2)),
        &doodad};
}

CellRect PlacedDoodad::rect() const
{
    return {corner.x, corner.y, doodad->width, doodad->height};
}

Point PlacedDoodad::centre() const
{
    return cornerOf(corner).moved(doodad->width * cellSpan / 2, doodad->height * cellSpan / 2);
}

Tile PlacedDoodad::tileAt(Cell cell) const
{
    return {std::uint16_t(doodad->firstGroup + cell.y - corner.y),
            std::uint16_t(cell.x - corner.x)};
}

Cells PlacedDoodad::cells(const Tileset& tileset) const
{
    Cells own = cellsIn(rect());
    std::erase_if(own, [&](Cell cell) { return !tileset.has(tileAt(cell)); });
    return own;
}

Cells PlacedDoodad::cellsLeft(const Tileset& tileset, const TileGrid& tiles) const
{
    Cells left = cells(tileset);
    std::erase_if(left, [&](Cell cell) { return tiles.at(cell) != tileAt(cell); });
    return left;
}

bool PlacedDoodad::isWhole(const Tileset& tileset, const TileGrid& tiles) const
{
    return cellsLeft(tileset, tiles) == cells(tileset);
}

TileGrid tilesOf(const Tileset& tileset, const Doodad& doodad)
{
    const PlacedDoodad placed{{}, &doodad};
    TileGrid tiles(doodad.width, doodad.height);
    for (const Cell cell : placed.cells(tileset))
        tiles.set(cell, placed.tileAt(cell));
    return tiles;
}

TypeId terrainUnder(const Tileset& tileset, const Doodad& doodad)
{
    // Its first rows may be bare, and then have no group.
    TypeId type;
    for (int row = 0; row < doodad.height && type == TypeId{}; ++row)
        type = tileset.group({std::uint16_t(doodad.firstGroup + row)}).type;
    return type;
}

std::optional<PlacedDoodad> doodadAt(const Tileset& tileset, const TileGrid& tiles, Cell cell)
{
    const Tile tile = tiles.at(cell);
    const std::optional<int> position = tileset.group(tile).doodad;
    if (!position || !tileset.has(tile) || tile.index >= tileset.doodads()[*position].width)
        return std::nullopt;
    const Doodad& doodad = tileset.doodads()[*position];
    return PlacedDoodad{cell.moved(-tile.index, doodad.firstGroup - tile.set), &doodad};
}

std::set<PlacedDoodad> doodadsIn(const Tileset& tileset, const TileGrid& tiles, CellRect cells)
{
    std::set<PlacedDoodad> found;
    cells.intersected(tiles.rect()).forEachCell([&](Cell cell) {
        if (const std::optional<PlacedDoodad> placed = doodadAt(tileset, tiles, cell))
            found.insert(*placed);
    });
    return found;
}

std::vector<const Doodad*> withTwin(const Tileset& tileset, const Doodad& doodad)
{
    const auto isOldRamp = [](const Doodad& each) { return each.isRamp && !each.needsRemastered; };
    std::vector both{&doodad};
    for (const Doodad& other : tileset.doodads()) {
        if (&other != &doodad && isOldRamp(doodad) && isOldRamp(other)
            && other.category == doodad.category && other.width == doodad.width)
            both.push_back(&other);
    }
    return both;
}

bool suitsGround(const Tileset& tileset, const TileGrid& ground, const PlacedDoodad& placed)
{
    return misfitOf(tileset, ground, placed) < mostMisfit;
}

std::optional<PlacedDoodad> bestFit(const Tileset& tileset, const TileGrid& ground,
                                    std::span<const Doodad* const> doodads, Point point)
{
    std::optional<PlacedDoodad> best;
    std::pair<double, int> least{mostMisfit, 0};
    for (const Doodad* doodad : doodads) {
        const Cell wished = PlacedDoodad::around(point, *doodad).corner;
        const bool snaps = !tileset.type(terrainUnder(tileset, *doodad)).isGround();
        rectOf(wished).grown(snaps ? snapReach : 0).forEachCell([&](Cell corner) {
            const PlacedDoodad placed{corner, doodad};
            const std::pair rank(misfitOf(tileset, ground, placed),
                                 std::abs(corner.x - wished.x) + std::abs(corner.y - wished.y));
            if (rank < least) {
                least = rank;
                best = placed;
            }
        });
    }
    return best;
}

} // namespace sortie::terrain
