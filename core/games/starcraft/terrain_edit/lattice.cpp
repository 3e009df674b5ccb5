#include "core/games/starcraft/terrain_edit/lattice.h"

#include "core/edit/shapes.h"

#include <QtEndian>

#include <ranges>
#include <set>

namespace sortie::terrain {
namespace {

enum PairSide : std::uint8_t { PairLeft, PairTop, PairRight, PairBottom };

/// A diamond's value stands in eight words, two in each of its pairs.
constexpr std::array<PairSide, 8> sideOfSlot{PairRight, PairBottom, PairLeft, PairBottom,
                                             PairLeft,  PairTop,    PairTop,  PairRight};

constexpr int bytesInPair = 8;
constexpr int firstBendLink = 55;

/// The inside of a bend has links of its own, for which those of plain ground can stand in.
std::uint8_t plainLinkOf(const Tileset& tileset, const Shape& shape, int slot)
{
    const Type& inner = tileset.type(tileset.type(shape.type).inner);
    return shape.links[slot] < firstBendLink ? shape.links[slot]
                                             : tileset.shapes()[inner.firstValue].links[0];
}

/// The ground that most of a diamond's tiles show.
TypeId commonestGroundOf(const Tileset& tileset, const TileGrid& ground, Diamond diamond)
{
    std::map<TypeId, int> counts{{tileset.defaultGround(), 0}};
    diamond.cells().forEachCell([&](Cell cell) {
        if (tileset.has(ground.at(cell)))
            ++counts[tileset.blendAt(ground.at(cell), centreOf(Cell{})).main()];
    });
    return std::ranges::max_element(counts, {}, &std::pair<const TypeId, int>::second)->first;
}

} // namespace

Diamond Diamond::at(Point point)
{
    // Along the two diagonals, diamonds are squares.
    const int falling = floorDivide(point.x + 2 * point.y + 2 * cellSpan, 4 * cellSpan);
    const int rising = floorDivide(point.x - 2 * point.y + 2 * cellSpan, 4 * cellSpan);
    return {falling + rising, falling - rising};
}

std::array<Diamond, 4> Diamond::neighbours() const
{
    return {{{x - 1, y - 1}, {x + 1, y - 1}, {x + 1, y + 1}, {x - 1, y + 1}}};
}

std::array<Cell, 4> Diamond::pairs() const
{
    return {{{x - 1, y - 1}, {x, y - 1}, {x, y}, {x - 1, y}}};
}

std::array<Point, 4> Diamond::tips() const
{
    return {centre().moved(0, -cellSpan), centre().moved(2 * cellSpan, 0),
            centre().moved(0, cellSpan), centre().moved(-2 * cellSpan, 0)};
}

std::array<Diamond, 2> diamondsOf(Cell pair)
{
    const int odd = (pair.x + pair.y) & 1;
    return {{{pair.x, pair.y + odd}, {pair.x + 1, pair.y + 1 - odd}}};
}

std::vector<Diamond> diamondsOver(CellRect cells, CellRect map)
{
    std::vector<Diamond> diamonds;
    cells = cells.intersected(map);
    const int lastColumn = std::min((cells.right() + 1) / 2, map.width / 2);
    for (int y = cells.y; y <= cells.bottom() && !cells.isEmpty(); ++y) {
        for (int x = cells.x / 2 + ((cells.x / 2 + y) & 1); x <= lastColumn; x += 2)
            diamonds.push_back({x, y});
    }
    return diamonds;
}

Joint jointOf(const Tileset& tileset, Cell pair, std::array<int, 2> values)
{
    // For each side of the pair: which of the two diamonds, and its slot.
    constexpr std::pair<int, int> sources[2][4] = {{{0, 4}, {0, 5}, {1, 0}, {1, 1}},
                                                   {{0, 2}, {1, 6}, {1, 7}, {0, 3}}};
    const auto jointWith = [&](auto linkOf) {
        Joint joint;
        std::uint8_t* link = joint.links.data();
        for (const auto& [diamond, slot] : sources[(pair.x + pair.y) & 1]) {
            const Shape& shape = tileset.shapes()[values[diamond]];
            *link = linkOf(shape, slot);
            if (*link++ > lastGroundLink)
                joint.type = shape.type;
        }
        return joint;
    };
    const Joint exact = jointWith([](const Shape& shape, int slot) { return shape.links[slot]; });
    // The game's editors leave such a pair black.
    return canBeTiled(tileset, exact) ? exact : jointWith([&](const Shape& shape, int slot) {
        return plainLinkOf(tileset, shape, slot);
    });
}

bool canBeTiled(const Tileset& tileset, const Joint& joint)
{
    return std::ranges::any_of(tileset.groupsWith(joint.links), [&](int number) {
        return !joint.type || tileset.group({std::uint16_t(number)}).type == joint.type;
    });
}

Lattice::Lattice(CellRect map, QByteArray bytes)
    : m_columns(map.width / 2 + 1), m_rows(map.height + 1),
      m_bytes(bytes.size() == sizeFor(map) ? std::move(bytes) : QByteArray(sizeFor(map), '\0'))
{
}

Lattice Lattice::impliedBy(const Tileset& tileset, const TileGrid& ground)
{
    Lattice lattice(ground.rect(), {});
    // The pairs along the right and the bottom also have words of diamonds beyond the edge.
    CellRect{0, 0, lattice.m_columns, lattice.m_rows}.forEachCell([&](Cell pair) {
        for (const Diamond diamond : diamondsOf(pair)) {
            if (lattice.contains(diamond))
                continue;
            const Diamond inside{std::min(diamond.x, lattice.m_columns - 1),
                                 std::min(diamond.y, lattice.m_rows - 1)};
            lattice.write(diamond,
                          tileset.type(commonestGroundOf(tileset, ground, inside)).firstValue,
                          false);
        }
    });
    for (const Diamond diamond : diamondsOver(ground.rect(), ground.rect())) {
        const int value = readDiamond(tileset, ground, diamond, 0).value;
        lattice.write(diamond, value, !tileset.type(tileset.shapes()[value].type).isGround());
    }
    return lattice;
}

qsizetype Lattice::sizeFor(CellRect map)
{
    return qsizetype{map.width / 2 + 1} * (map.height + 1) * bytesInPair;
}

bool Lattice::contains(Diamond diamond) const
{
    return CellRect{0, 0, m_columns, m_rows}.contains({diamond.x, diamond.y});
}

int Lattice::value(Diamond diamond) const
{
    const char* word = m_bytes.constData() + (diamond.y * m_columns + diamond.x) * bytesInPair;
    return qFromLittleEndian<quint16>(word) >> 4 & 0x7FF;
}

void Lattice::set(Diamond diamond, int value)
{
    write(diamond, value, true);
}

void Lattice::write(Diamond diamond, int value, bool namesSlots)
{
    const std::array<Cell, 4> pairs = diamond.pairs();
    for (int slot = 0; slot < 8; ++slot) {
        if (const auto [x, y] = pairs[slot / 2]; contains({x, y}))
            qToLittleEndian(quint16(value << 4 | (namesSlots ? slot << 1 : 0)),
                            m_bytes.data() + (y * m_columns + x) * bytesInPair
                                + 2 * sideOfSlot[slot]);
    }
}

std::optional<int> confirmationsOf(const Tileset& tileset, const TileGrid& ground, Diamond diamond,
                                   int value)
{
    const Shape& shape = tileset.shapes()[value];
    const std::array<Cell, 4> pairs = diamond.pairs();
    int count = 0;
    for (int slot = 0; slot < 8; ++slot) {
        const Cell pair = pairs[slot / 2];
        for (const Cell cell : {Cell{2 * pair.x, pair.y}, Cell{2 * pair.x + 1, pair.y}}) {
            const Group& group = tileset.group(ground.at(cell));
            if (!group.isJoined())
                continue;
            const auto laterSides = std::span(group.links).subspan(sideOfSlot[slot] + 1);
            const auto isCrossed = [](int link) { return link > lastGroundLink; };
            const int link = group.links[sideOfSlot[slot]];
            const bool namesType = isCrossed(link) && std::ranges::none_of(laterSides, isCrossed);
            if ((link != shape.links[slot] && link != plainLinkOf(tileset, shape, slot))
                || (namesType && group.type != shape.type))
                return std::nullopt;
            ++count;
        }
    }
    return count;
}

Reading readDiamond(const Tileset& tileset, const TileGrid& ground, Diamond diamond, int stored)
{
    const auto isConfirmed = [&](int value) {
        return confirmationsOf(tileset, ground, diamond, value) > 0;
    };
    if (tileset.isValue(stored) && confirmationsOf(tileset, ground, diamond, stored))
        return {stored};
    // Grounds come first, as they have the lowest numbers.
    std::set<TypeId> types;
    diamond.cells().forEachCell([&](Cell cell) {
        if (const Group& group = tileset.group(ground.at(cell)); group.isJoined())
            types.insert(
                {group.type, tileset.type(group.type).outer, tileset.type(group.type).inner});
    });
    // Among borders, all of its tiles may be named after its neighbours.
    const auto isBorder = [&](TypeId type) { return !tileset.type(type).isGround(); };
    std::vector<TypeId> order(types.begin(), types.end());
    if (const auto border = std::ranges::find_if(types, isBorder); border != types.end())
        std::ranges::copy(std::views::keys(tileset.type(*border).stepToward),
                          std::back_inserter(order));
    for (const TypeId type : order) {
        const std::vector<int>& values = tileset.valuesOf(type);
        if (const auto found = std::ranges::find_if(values, isConfirmed); found != values.end())
            return {*found};
    }
    return {tileset.type(commonestGroundOf(tileset, ground, diamond)).firstValue, true};
}

} // namespace sortie::terrain
