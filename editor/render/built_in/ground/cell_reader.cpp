#include "editor/render/built_in/ground/cell_reader.h"

#include "editor/render/old_clear_ground.h"

namespace sortie {

bool isBareGround(const Rules& rules, const TileSet* set, int theater)
{
    return !set || set->id == 0 || !set->fitsTheater(theater) || isOldClearGround(*set, rules);
}

std::vector<PieceFamily> familiesOf(const Rules& rules)
{
    using enum PieceFamily;
    static const QHash<QString, PieceFamily> byCategory{
        {"Road", Road},
        {"Bridge", Bridge},
        {"Ford", Ford},
        {"Cliff", Cliff},
        {"Water cliff", Cliff},
        {"River cliff", Cliff},
        {"Floor marking", Marking},
        {"Furniture", Furniture},
    };
    std::vector<PieceFamily> families(rules.tileSets.empty() ? 0 : rules.tileSets.back().id + 1);
    for (const TileSet& set : rules.tileSets) {
        // The first extras are the bevelled corners of walls.
        const bool isCorner = set.key.startsWith("XTRA") && set.key < "XTRA0009";
        families[set.id] = isCorner ? Other : byCategory.value(set.category, Other);
    }
    return families;
}

CellReader::CellReader(const Rules& rules, int theater, const std::vector<PieceFamily>& families,
                       const GroundPatch& patch)
    : m_rules(rules), m_theater(theater), m_families(families), m_patch(patch)
{
    for (const Layer& layer : patch.floor.layers) {
        if (!layer.visible)
            continue;
        if (rules.has(Feature::Templates) && layer.id == overlayLayer)
            m_overlay = &layer.tiles;
        else
            m_terrain.insert(m_terrain.begin(), &layer.tiles);
    }
}

Tile CellReader::tileAt(Cell cell) const
{
    const Cell inside{std::max(0, std::min(cell.x, m_patch.floor.width - 1)),
                      std::max(0, std::min(cell.y, m_patch.floor.height - 1))};
    for (const TileGrid* tiles : m_terrain) {
        if (const Tile tile = tiles->at(inside); !tile.isEmpty())
            return tile;
    }
    return {};
}

CellContent CellReader::contentAt(Cell cell) const
{
    Tile tile = tileAt(cell);
    if (m_patch.cutOut) {
        // A hole in a stamp is not grass: no shore should form along it.
        for (const Cell other :
             {cell.moved(0, -1), cell.moved(0, 1), cell.moved(-1, 0), cell.moved(1, 0)})
            tile = tile.isEmpty() ? tileAt(other) : tile;
    }
    const Land land = m_rules.landOf(tile, m_theater);
    const TileSet* set = tile.set < m_families.size() ? m_rules.findTileSet(tile.set) : nullptr;
    if (isBareGround(m_rules, set, m_theater))
        return {m_rules.has(Feature::Templates) ? m_rules.landOf({}, m_theater) : land};
    return {land, m_families[tile.set], set};
}

const OverlayType* CellReader::overlayAt(Cell cell) const
{
    return m_overlay ? m_rules.findOverlay(m_overlay->at(cell).set) : nullptr;
}

} // namespace sortie
