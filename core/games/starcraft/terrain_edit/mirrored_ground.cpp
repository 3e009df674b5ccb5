#include "core/games/starcraft/terrain_edit/mirrored_ground.h"

#include "core/games/starcraft/terrain_edit/placed_doodad.h"
#include "core/games/starcraft/terrain_edit/tiling.h"

#include <deque>

namespace sortie::terrain {
namespace {

/// In the order of Shape::tips: the one whose north tip it is, and so on.
std::array<Diamond, 4> diamondsAtTip(Cell corner)
{
    const int x = corner.x / 2;
    return {{{x, corner.y + 1}, {x - 1, corner.y}, {x, corner.y - 1}, {x + 1, corner.y}}};
}

/// The ground at a tip that a doodad hides, if the tiles round the doodad leave no choice.
std::optional<TypeId> groundAtHiddenTip(const Tileset& tileset, const TileGrid& tiles, Cell corner)
{
    for (int tip = 0; const Diamond diamond : diamondsAtTip(corner)) {
        std::set<TypeId> possible;
        for (int value = 0; value < std::ssize(tileset.shapes()); ++value) {
            if (tileset.isValue(value) && confirmationsOf(tileset, tiles, diamond, value) > 0)
                possible.insert(tileset.shapes()[value].tips[tip]);
        }
        if (possible.size() == 1)
            return *possible.begin();
        ++tip;
    }
    return std::nullopt;
}

/// The ground at a position, from the most telling of the tiles that meet there.
std::optional<TypeId> groundAtPoint(const Tileset& tileset, const TileGrid& tiles, Point point,
                                    const std::set<Cell>& preferred)
{
    std::optional<TypeId> best;
    int bestRank = 0;
    bool isHidden = true;
    for (const Point near : {point.moved(-1, -1), point.moved(0, -1), point.moved(-1, 0), point}) {
        const Cell cell = cellOf(near);
        const Tile tile = tiles.at(cell);
        const int rank =
            1 + (tileset.group(tile).isJoined() ? 1 : 0) + (preferred.contains(cell) ? 2 : 0);
        isHidden = isHidden && tileset.group(tile).doodad;
        if (tileset.has(tile) && rank > bestRank) {
            bestRank = rank;
            best = tileset.blendAt(tile, point.moved(-cornerOf(cell).x, -cornerOf(cell).y)).main();
        }
    }
    const Cell corner = cellOf(point);
    const bool isTip =
        point == cornerOf(corner) && corner.x % 2 == 0 && (corner.x / 2 + corner.y) % 2 != 0;
    const auto deduced =
        isHidden && isTip ? groundAtHiddenTip(tileset, tiles, corner) : std::nullopt;
    return deduced ? deduced : best;
}

/// Lays the ground of one copy. It works on the diamonds' tips, each of which is plainly of one
/// ground, and which decide everything between them.
class GroundImage {
public:
    GroundImage(TileGrid& target, const GroundCopy& copy)
        : m_tileset(Tileset::of(copy.theater)), m_target(target), m_old(target), m_copy(copy),
          m_back(copy.transform.inverse())
    {
    }

    void lay(const std::set<PlacedDoodad>& wholeDoodads)
    {
        for (const Cell cell : m_copy.cells) {
            const std::optional<PlacedDoodad> doodad = doodadAt(m_tileset, m_copy.source, cell);
            copyCell(cell, doodad && wholeDoodads.contains(*doodad));
        }
        wearDownWhatCannotJoin();
        std::map<Cell, Joint> pairs;
        for (const Diamond diamond : m_diamonds) {
            for (const Cell pair : diamond.pairs())
                addPair(pairs, pair);
        }
        layPairs(m_tileset, m_target, std::move(pairs), 0);
    }

private:
    void copyCell(Cell cell, bool isUnderDoodad)
    {
        const Cell image = m_copy.transform(cell);
        if (!m_target.rect().contains(image))
            return;
        const Tile tile = m_copy.source.at(cell);
        const bool isGround = m_tileset.group(tile).isJoined() || isUnderDoodad;
        if (!m_copy.kept.contains(image)) {
            if (const auto old = doodadAt(m_tileset, m_target, image);
                isGround && old && old->isWhole(m_tileset, m_target))
                lift(*old);
            const TypeId ground = m_tileset.blendAt(tile, centreOf(Cell{})).main();
            m_target.set(image, isGround && m_tileset.has(tile)
                                    ? plainTile(m_tileset, ground, image)
                                    : tile);
        }
        if (!isGround)
            return;
        for (const Diamond diamond : diamondsOf({image.x / 2, image.y})) {
            m_diamonds.insert(diamond);
            for (const Point tip : diamond.tips())
                copyTip(tip, image);
        }
    }

    void lift(const PlacedDoodad& doodad)
    {
        for (const Cell cell : doodad.cells(m_tileset)) {
            const TypeId ground = m_tileset.blendAt(m_target.at(cell), centreOf(Cell{})).main();
            m_target.set(cell, plainTile(m_tileset, ground, cell));
            for (const Diamond diamond : diamondsOf({cell.x / 2, cell.y}))
                m_diamonds.insert(diamond);
        }
    }

    /// If it is a corner of the pair that holds `image`.
    void copyTip(Point tip, Cell image)
    {
        const Cell corner = cellOf(tip);
        if (!CellRect{image.x / 2 * 2, image.y, 3, 2}.contains(corner) || m_tips.contains(corner))
            return;
        const std::optional<TypeId> copied =
            groundAtPoint(m_tileset, m_copy.source, m_back(tip), m_copy.cells);
        const std::optional<TypeId> own = groundAtTip(tip);
        const std::optional<TypeId> old = groundAtPoint(m_tileset, m_copy.before, tip, {});
        const auto isKept = [&](Cell cell) { return m_copy.kept.contains(cell); };
        // Where the copy falls on the edit, the greater change stays, whichever of the two made it.
        const bool yields =
            copied && own && old
            && std::ranges::any_of(cellsIn({corner.x - 1, corner.y - 1, 2, 2}), isKept)
            && groundsBetween(*old, *copied).size() <= groundsBetween(*old, *own).size();
        if (copied && !yields)
            setTip(tip, *copied);
    }

    void setTip(Point tip, TypeId ground)
    {
        const Cell corner = cellOf(tip);
        m_tips[corner] = ground;
        for (const Diamond diamond : diamondsAtTip(corner))
            m_diamonds.insert(diamond);
    }

    /// None beyond the map's edge.
    [[nodiscard]] std::optional<TypeId> groundAtTip(Point tip) const
    {
        const auto copied = m_tips.find(cellOf(tip));
        return copied != m_tips.end() ? copied->second
                                      : groundAtPoint(m_tileset, m_old, tip, m_copy.kept);
    }

    [[nodiscard]] std::optional<int> valueOf(Diamond diamond) const
    {
        std::array<std::optional<TypeId>, 4> tips;
        std::ranges::transform(diamond.tips(), tips.begin(),
                               [&](Point tip) { return groundAtTip(tip); });
        const auto agrees = [](std::optional<TypeId> tip, TypeId ground) {
            return !tip || tip == ground;
        };
        for (int value = 0; const Shape& shape : m_tileset.shapes()) {
            if (m_tileset.isValue(value) && std::ranges::equal(tips, shape.tips, agrees))
                return value;
            ++value;
        }
        return std::nullopt;
    }

    /// Grounds that were laid by hand meet without a border, and their copy gets none.
    [[nodiscard]] bool isSquare(Diamond diamond) const
    {
        const auto meetIn = [&](const TileGrid& tiles, CellRect cells) {
            std::set<TypeId> types;
            cells.grown(1).intersected(tiles.rect()).forEachCell([&](Cell cell) {
                types.insert(m_tileset.group(tiles.at(cell)).type);
            });
            return types.size() > 1 && std::ranges::all_of(types, [&](TypeId type) {
                       return m_tileset.type(type).isGround();
                   });
        };
        return meetIn(m_copy.source, m_back(diamond.cells())) || meetIn(m_old, diamond.cells());
    }

    /// With both ends.
    [[nodiscard]] std::vector<TypeId> groundsBetween(TypeId from, TypeId to) const
    {
        std::vector way{from};
        while (way.back() != to) {
            const Type& border = m_tileset.type(m_tileset.type(way.back()).stepToward.at(to));
            way.push_back(border.outer == way.back() ? border.inner : border.outer);
        }
        return way;
    }

    /// A turn squeezes the rings, and a copy may land beside other ground. Then tips meet whose
    /// grounds have no border, and the farthest of them gives way.
    void wearDownWhatCannotJoin()
    {
        for (std::deque waiting(m_diamonds.begin(), m_diamonds.end()); !waiting.empty();
             waiting.pop_front()) {
            const Diamond diamond = waiting.front();
            if (valueOf(diamond) || isSquare(diamond))
                continue;
            std::vector<TypeId> longest;
            Point farthest;
            for (const Point tip : diamond.tips()) {
                const TypeId usual = m_tileset.defaultGround();
                const auto way = groundsBetween(groundAtTip(tip).value_or(usual), usual);
                if (way.size() > longest.size()) {
                    longest = way;
                    farthest = tip;
                }
            }
            setTip(farthest, longest.at(1));
            std::ranges::copy(diamondsAtTip(cellOf(farthest)), std::back_inserter(waiting));
        }
    }

    void addPair(std::map<Cell, Joint>& pairs, Cell pair) const
    {
        const Cell left{2 * pair.x, pair.y};
        const auto isFree = [&](Cell cell) {
            return m_target.rect().contains(cell) && m_tileset.group(m_target.at(cell)).isJoined();
        };
        if (pairs.contains(pair) || !isFree(left) || !isFree(left.moved(1, 0)))
            return;
        std::array<int, 2> values{};
        for (int side = 0; const Diamond diamond : diamondsOf(pair)) {
            const std::optional<int> value = valueOf(diamond);
            if (!value || isSquare(diamond))
                return;
            values[side++] = *value;
        }
        if (const Joint joint = jointOf(m_tileset, pair, values); canBeTiled(m_tileset, joint))
            pairs.emplace(pair, joint);
    }

    const Tileset& m_tileset;
    TileGrid& m_target;
    const TileGrid m_old;
    const GroundCopy& m_copy;
    Transform m_back;
    std::map<Cell, TypeId> m_tips; ///< By the tile whose top-left corner each is.
    std::set<Diamond> m_diamonds;  ///< Those whose tiles may have to change.
};

void copyDoodad(TileGrid& target, const GroundCopy& copy, const PlacedDoodad& original)
{
    const Tileset& tileset = Tileset::of(copy.theater);
    const TypeId under = terrainUnder(tileset, *original.doodad);
    std::vector choices{original.doodad};
    for (const Doodad& other : tileset.doodads()) {
        if (!tileset.type(under).isGround() && terrainUnder(tileset, other) == under
            && other.category == original.doodad->category
            && other.isRamp == original.doodad->isRamp
            && other.needsRemastered == original.doodad->needsRemastered)
            choices.push_back(&other);
    }
    const std::optional<PlacedDoodad> image =
        bestFit(tileset, target, choices, copy.transform(original.centre()));
    const Cells cells = image ? image->cells(tileset) : Cells();
    const auto isTaken = [&](Cell cell) { return doodadAt(tileset, target, cell).has_value(); };
    if (std::ranges::any_of(cells, isTaken))
        return;
    for (const Cell cell : cells)
        target.set(cell, image->tileAt(cell));
}

} // namespace

void copyMirroredGround(TileGrid& target, const GroundCopy& copy)
{
    const Tileset& tileset = Tileset::of(copy.theater);
    std::set<PlacedDoodad> doodads;
    size_t cellsOfDoodads = 0;
    for (const Cell cell : copy.cells) {
        const std::optional<PlacedDoodad> placed = doodadAt(tileset, copy.source, cell);
        if (placed && (doodads.contains(*placed) || placed->isWhole(tileset, copy.source))) {
            doodads.insert(*placed);
            ++cellsOfDoodads;
        }
    }
    // Doodads that were laid by themselves leave the ground as it is.
    if (cellsOfDoodads < copy.cells.size() || copy.before.width() == 0)
        GroundImage(target, copy).lay(doodads);
    for (const PlacedDoodad& placed : doodads)
        copyDoodad(target, copy, placed);
}

} // namespace sortie::terrain
