#include "core/edit/tiles.h"

#include "core/edit/symmetry.h"

#include <QHashFunctions>

namespace sortie {
namespace {

Tile tileOn(const Floor& floor, LayerId id, Cell cell)
{
    const Layer* layer = floor.layers.find(id);
    return layer ? layer->tiles.at(cell) : Tile{};
}

/// A sheet's tiles are different things, where a template's variants are one thing's looks.
bool hasVariants(const TileSet* set)
{
    return set && set->variants > 1 && set->id < firstSheetSet;
}

std::vector<std::uint16_t> looksOf(const OverlayType* overlay, const Rules& rules)
{
    std::vector<std::uint16_t> looks;
    if (overlay && overlay->land == Land::Ore) {
        for (const OverlayType& other : rules.overlays) {
            if (other.kind == overlay->kind)
                looks.push_back(other.id);
        }
    }
    return looks;
}

/// `vary(Tile, roll)` answers another look of that tile.
template <class Vary>
void paintLayer(Floor& floor, LayerId id, const TileGrid& source, const Pattern& pattern,
                std::span<const Cell> cells, Vary vary)
{
    if (source.width() == 0 || !floor.layers.contains(id))
        return;
    TileGrid& target = floor.layers.edit(id).tiles;
    const auto wrapped = [](int value, int size) {
        return value - floorDivide(value, size) * size;
    };
    for (const Cell cell : cells) {
        const Tile tile = source.at({wrapped(cell.x - pattern.origin.x, pattern.stamp.width()),
                                     wrapped(cell.y - pattern.origin.y, pattern.stamp.height())});
        if (tile.isEmpty())
            continue;
        const size_t roll = qHash(qHashMulti(pattern.variety.value_or(0), cell.x, cell.y)) >> 8;
        target.set(cell, pattern.variety ? vary(tile, roll) : tile);
    }
}

/// Whether two tiles are the same ground to the designer's eye.
bool lookAlike(Tile a, Tile b, const Scenario& scenario, const Rules& rules)
{
    if (a == b)
        return true;
    if (!scenario.has(Feature::Templates))
        return a.set == b.set && a.set < firstSheetSet;
    const auto plainLand = [&](Tile tile) -> std::optional<Land> {
        const TileSet* set = rules.findTileSet(tile.set);
        if (set && set->category != "Clear" && set->category != "Water")
            return std::nullopt;
        return rules.landOf(tile, scenario.theater);
    };
    return a.set == b.set || (plainLand(a) && plainLand(a) == plainLand(b));
}

bool overlaysLookAlike(Tile a, Tile b, const Rules& rules)
{
    const OverlayType* first = rules.findOverlay(a.set);
    const OverlayType* second = rules.findOverlay(b.set);
    return first == second
           || (first && second && first->land == Land::Ore && first->kind == second->kind);
}

} // namespace

TileStamp stampOf(const TileSet& set)
{
    TileGrid tiles(set.width, set.height);
    std::uint16_t index = 0;
    tiles.rect().forEachCell([&](Cell cell) {
        if (set.lands.size() <= 1 || set.variants > 1 || set.lands[index])
            tiles.set(cell, {set.id, index});
        ++index;
    });
    return {tiles};
}

TileStamp stampOf(const OverlayType& overlay)
{
    return {.overlay = TileGrid(1, 1, {overlay.id})};
}

TileStamp captureStamp(const Scenario& scenario, LayerRef from, CellRect area)
{
    const Table<Layer>& layers = scenario.floors[from.floor].layers;
    const auto crop = [&](LayerId id) {
        return layers.contains(id) ? layers[id].tiles.cropped(area) : TileGrid();
    };
    if (scenario.has(Feature::Templates))
        return {crop(terrainLayer), crop(overlayLayer)};
    return {crop(from.layer)};
}

TileStamp pickStamp(const Scenario& scenario, const Rules& rules, LayerRef from, Cell cell)
{
    const Floor& floor = scenario.floors[from.floor];
    if (!scenario.has(Feature::Templates))
        return captureStamp(scenario, from, rectOf(cell));
    if (const OverlayType* overlay = rules.findOverlay(tileOn(floor, overlayLayer, cell).set))
        return stampOf(*overlay);
    const TileSet* set = rules.findTileSet(tileOn(floor, terrainLayer, cell).set);
    return stampOf(set ? *set : rules.tileSets.front());
}

TileStamp flipped(const TileStamp& stamp, std::uint8_t flips)
{
    const Transform transform{flips, stamp.tiles.rect(), {}};
    const CellRect size = transform(transform.from);
    TileGrid tiles(size.width, size.height);
    transform.from.forEachCell([&](Cell cell) {
        if (const Tile tile = stamp.tiles.at(cell); !tile.isEmpty())
            tiles.set(transform(cell), {tile.set, tile.index, combinedFlips(tile.flips, flips)});
    });
    return {tiles};
}

void paintTiles(Scenario& scenario, const Rules& rules, LayerRef target, const Pattern& pattern,
                std::span<const Cell> cells)
{
    Floor& floor = scenario.floors.edit(target.floor);
    const bool hasOverlay = scenario.has(Feature::Templates);
    paintLayer(floor, hasOverlay ? terrainLayer : target.layer, pattern.stamp.tiles, pattern, cells,
               [&](Tile tile, size_t roll) {
                   if (const TileSet* set = rules.findTileSet(tile.set); hasVariants(set))
                       tile.index = static_cast<std::uint16_t>(roll % set->variants);
                   return tile;
               });
    if (!hasOverlay)
        return;
    paintLayer(floor, overlayLayer, pattern.stamp.overlay, pattern, cells,
               [&](Tile tile, size_t roll) {
                   const auto looks = looksOf(rules.findOverlay(tile.set), rules);
                   return looks.empty() ? tile : Tile{looks[roll % looks.size()]};
               });
}

void eraseTiles(Scenario& scenario, LayerRef target, std::span<const Cell> cells)
{
    if (!scenario.floors[target.floor].layers.contains(target.layer))
        return;
    const Tile blank = stockRules(scenario.ruleset)->blankTile;
    TileGrid& tiles = scenario.floors.edit(target.floor).layers.edit(target.layer).tiles;
    for (const Cell cell : cells)
        tiles.set(cell, blank);
}

Cells cellsLike(const Scenario& scenario, const Rules& rules, LayerRef on, Cell start)
{
    const Floor& floor = scenario.floors[on.floor];
    const bool hasOverlay = scenario.has(Feature::Templates);
    const Layer* ground = floor.layers.find(hasOverlay ? terrainLayer : on.layer);
    const Layer* overlay = hasOverlay ? floor.layers.find(overlayLayer) : nullptr;
    if (!ground)
        return {};
    return floodFrom(start, floor.rect(), [&](Cell cell) {
        return floor.bounds.contains(cell) == floor.bounds.contains(start)
               && lookAlike(ground->tiles.at(cell), ground->tiles.at(start), scenario, rules)
               && (!overlay
                   || overlaysLookAlike(overlay->tiles.at(cell), overlay->tiles.at(start), rules));
    });
}

} // namespace sortie
