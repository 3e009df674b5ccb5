#include "core/games/starcraft/terrain/tileset.h"

#include "core/games/starcraft/terrain/packed_figures.h"
#include "core/model/tr.h"
#include "core/project/files.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <bit>
#include <deque>
#include <memory>
#include <mutex>

namespace sortie::terrain {
namespace {

constexpr int terrainTypeLimit = 36;

/// For each shape of a border in the order of its values, the tips that lie on the inner ground.
constexpr std::array<std::string_view, 14> innerTipsOfShapes{
    "es", "sw", "nw", "ne", "s", "w", "n", "e", "nes", "nsw", "esw", "new", "ns", "ew"};

QByteArray packedName(const QJsonValue& number)
{
    static const QByteArrayList names = readFile(":/starcraft/names.txt")->split('\n');
    return names.at(number.toInt()).trimmed();
}

template <class Number, size_t size>
std::array<Number, size> packedNumbers(const QJsonValue& list)
{
    const QJsonArray items = list.toArray();
    std::array<Number, size> numbers{};
    for (qsizetype i = 0; i < std::min<qsizetype>(size, items.size()); ++i)
        numbers[i] = static_cast<Number>(items[i].toInt());
    return numbers;
}

Group packedGroup(const QJsonArray& row)
{
    const auto joins = packedNumbers<std::uint8_t, 6>(row.at(4));
    return {.kind = Group::Kind(row.at(0).toInt()),
            .type = {row.at(1).toInt()},
            .flags = std::uint16_t(row.at(2).toInt()),
            .minitiles = packedNumbers<std::uint16_t, variationCount>(row.at(3)),
            .links = {joins[0], joins[1], joins[2], joins[3]},
            .stackTop = joins[4],
            .stackBottom = joins[5]};
}

Doodad packedDoodad(const QJsonArray& row)
{
    const auto n = packedNumbers<int, 9>(row);
    return {.number = n[0],
            .category = packedName(row[1]),
            .firstGroup = n[2],
            .width = n[3],
            .height = n[4],
            .flags = std::uint16_t(n[5]),
            .isRamp = n[6] != 0,
            .needsRemastered = n[7] != 0,
            .sprite = n[8] < 0 ? std::nullopt : std::optional(n[8])};
}

/// Whether the two ends of a side that a border crosses, the upper or left one first, are inner.
std::pair<bool, bool> innerEndsOf(int link, bool isUpright)
{
    enum : std::uint8_t { NorthEast = 49, SouthWest, NorthWest, SouthEast, WestTip, EastTip };
    if (link > EastTip)
        return {true, true};
    const bool isFirst =
        link == SouthEast || (isUpright ? link == SouthWest : link == NorthEast || link == EastTip);
    return {isFirst, !isFirst};
}

} // namespace

QJsonObject packedFigures(const QString& name)
{
    return QJsonDocument::fromJson(qUncompress(*readFile(":/starcraft/" + name + ".bin"))).object();
}

QString titleOfName(const QByteArray& name)
{
    return QCoreApplication::translate("sortie::Tr", name.constData(), "terrain");
}

Height Minitiles::heightAt(std::uint16_t bit) const
{
    return high & bit ? Height::High : middle & bit ? Height::Middle : Height::Low;
}

Height Minitiles::tileHeight() const
{
    constexpr int enough = 12;
    if (std::popcount(high) >= enough)
        return Height::High;
    return std::popcount(high) + std::popcount(middle) >= enough ? Height::Middle : Height::Low;
}

const Tileset& Tileset::of(int theater)
{
    static constexpr std::array<const char*, tilesetCount> fileNames{
        "badlands", "platform", "install", "ashworld", "jungle", "desert", "ice", "twilight"};
    static std::array<std::unique_ptr<const Tileset>, tilesetCount> tilesets;
    static std::array<std::once_flag, tilesetCount> read;
    const size_t position = size_t(theater) % tilesetCount;
    std::call_once(read[position],
                   [&] { tilesets[position].reset(new Tileset(fileNames[position])); });
    return *tilesets[position];
}

Tileset::Tileset(const char* fileName)
    : m_fileName(fileName), m_types(terrainTypeLimit), m_values(terrainTypeLimit)
{
    const QJsonObject packed = packedFigures(fileName);
    const auto forEachRow = [&](const char* key, const auto& visit) {
        for (const QJsonArray rows = packed[key].toArray(); const QJsonValue& row : rows)
            visit(row.toArray());
    };
    std::map<TypeId, std::vector<TypeId>> neighbours;
    const auto addType = [&](const QJsonArray& row, int shapeCount) -> Type& {
        const TypeId id{row[0].toInt()};
        for (const QJsonArray others = row[2].toArray(); const QJsonValue& other : others)
            neighbours[id].push_back({other.toInt()});
        for (int shape = 0; shape < shapeCount; ++shape)
            m_values[id.value].push_back(row[1].toInt() + shape);
        m_shapes.resize(std::max<size_t>(m_shapes.size(), row[1].toInt() + shapeCount));
        return m_types[id.value] = {id, id, id, row[1].toInt()};
    };
    forEachRow("grounds", [&](const QJsonArray& row) {
        Type& ground = addType(row, 1);
        ground.name = packedName(row[3]);
        ground.height = Height(row[4].toInt());
        m_shapes[ground.firstValue].type = ground.id;
        m_shapes[ground.firstValue].tips.fill(ground.id);
        m_grounds.push_back(ground.id);
        m_defaultGround = row[5].toInt() != 0 ? ground.id : m_defaultGround;
    });
    forEachRow("borders", [&](const QJsonArray& row) {
        Type& border = addType(row, innerTipsOfShapes.size());
        border.outer = {row[3].toInt()};
        border.inner = {row[4].toInt()};
        Shape* shape = &m_shapes[border.firstValue];
        for (const std::string_view inner : innerTipsOfShapes) {
            std::ranges::transform(std::string_view("nesw"), shape->tips.begin(), [&](char tip) {
                return inner.find(tip) != inner.npos ? border.inner : border.outer;
            });
            shape++->type = border.id;
        }
    });
    forEachRow("shapes", [&](const QJsonArray& row) {
        m_shapes[row[0].toInt()].links = packedNumbers<std::uint8_t, 8>(row[1]);
        m_shapes[row[0].toInt()].sides = packedNumbers<int, 4>(row[2]);
    });
    forEachRow("masks", [&](const QJsonArray& row) {
        const auto sets = packedNumbers<std::uint16_t, 5>(row);
        m_minitiles.push_back({sets[0], sets[1], sets[2], sets[3], sets[4]});
    });
    forEachRow("groups", [&](const QJsonArray& row) {
        const int number = int(m_groups.size());
        if (m_groups.emplace_back(packedGroup(row)).isJoined() && number % 2 == 0)
            m_groupsByLinks[m_groups.back().links].push_back(number);
    });
    forEachRow("doodads", [&](const QJsonArray& row) {
        const Doodad& doodad = m_doodads.emplace_back(packedDoodad(row));
        m_groups.resize(std::max<size_t>(m_groups.size(), doodad.firstGroup + doodad.height));
        for (int y = 0; y < doodad.height; ++y)
            m_groups[doodad.firstGroup + y].doodad = int(m_doodads.size()) - 1;
    });
    findSteps(neighbours);
    findInnerCorners();
    findRampTops();
}

void Tileset::findSteps(const std::map<TypeId, std::vector<TypeId>>& neighbours)
{
    for (const auto& [start, unused] : neighbours) {
        std::map<TypeId, TypeId>& steps = m_types[start.value].stepToward;
        steps[start] = start;
        for (std::deque waiting{start}; !waiting.empty(); waiting.pop_front()) {
            const TypeId reached = waiting.front();
            for (const TypeId next : neighbours.at(reached)) {
                if (steps.try_emplace(next, reached == start ? next : steps[reached]).second)
                    waiting.push_back(next);
            }
        }
    }
}

void Tileset::findInnerCorners()
{
    // A link that no border crosses is a ground's own, or the foot of a cliff that stands on it.
    std::array<TypeId, lastGroundLink + 1> groundOfLink{};
    for (const Shape& shape : m_shapes) {
        for (const int link : shape.links) {
            if (link <= lastGroundLink && groundOfLink[link] == TypeId{})
                groundOfLink[link] = type(shape.type).outer;
        }
    }
    constexpr std::pair<int, int> cornersOfSide[] = {{0, 2}, {0, 1}, {1, 3}, {2, 3}};
    for (Group& each : m_groups) {
        for (int side = 0; side < 4 && each.isJoined(); ++side) {
            const int link = each.links[side];
            const bool isInner =
                link <= lastGroundLink && groundOfLink[link] == type(each.type).inner;
            const auto [first, second] = link > lastGroundLink ? innerEndsOf(link, side % 2 == 0)
                                                               : std::pair(isInner, isInner);
            each.innerCorners[cornersOfSide[side].first] |= first;
            each.innerCorners[cornersOfSide[side].second] |= second;
        }
    }
}

/// The highest stairs give other heights than the grounds that they join, and not alike in all
/// tilesets. But the original game's ramps all begin on the upper ground.
void Tileset::findRampTops()
{
    for (const Doodad& doodad : m_doodads) {
        std::optional<Height> top;
        bool reachesHigh = false;
        CellRect{0, doodad.firstGroup, doodad.width, doodad.height}.forEachCell([&](Cell place) {
            const Minitiles& own = minitiles({std::uint16_t(place.y), std::uint16_t(place.x)});
            reachesHigh = reachesHigh || own.high != 0;
            if (!top && own.walkable == 0xFFFF)
                top = own.tileHeight();
        });
        for (int y = 0; y < doodad.height && doodad.isRamp && !doodad.needsRemastered; ++y) {
            Group& row = m_groups[doodad.firstGroup + y];
            if (type(type(row.type).inner).height == Height::High && !reachesHigh)
                row.rampTop = top;
        }
    }
}

QString Tileset::title(TypeId id) const
{
    const Type& named = type(id);
    return named.isGround() ? titleOfName(named.name)
                            : title(named.outer) + " / " + title(named.inner);
}

bool Tileset::isValue(int value) const
{
    return size_t(value) < m_shapes.size() && m_shapes[value].type != TypeId{};
}

const Group& Tileset::group(Tile tile) const
{
    return m_groups[tile.set < m_groups.size() ? tile.set : 0];
}

const Minitiles& Tileset::minitiles(Tile tile) const
{
    return m_minitiles[group(tile).minitiles[tile.index % variationCount]];
}

bool Tileset::has(Tile tile) const
{
    // Space is the one ground whose tile is the empty one.
    return group(tile).minitiles[tile.index % variationCount] != 0
           || (group(tile).isJoined() && tile.index == 0);
}

const std::vector<int>& Tileset::groupsWith(const Links& links) const
{
    static const std::vector<int> none;
    const auto found = m_groupsByLinks.find(links);
    return found == m_groupsByLinks.end() ? none : found->second;
}

Blend Tileset::blendAt(Tile tile, Point within) const
{
    if (!has(tile))
        return {};
    const Group& own = group(tile);
    const Type& kind = type(own.type);
    if (kind.isGround())
        return {kind.id, kind.id};
    if (!own.isJoined()) {
        // A doodad on a border tells its sides apart only by height, or else by where one can walk.
        const auto bit =
            Minitiles::bitAt({std::min(within.x, cellSpan - 1), std::min(within.y, cellSpan - 1)});
        const Height outer = type(kind.outer).height;
        const Height height = minitiles(tile).heightAt(bit);
        const bool isInner = outer == type(kind.inner).height
                                 ? (minitiles(tile).walkable & bit) != 0
                             : own.rampTop ? height == own.rampTop
                                           : height != outer;
        return {kind.outer, kind.inner, isInner ? 1.0F : 0.0F};
    }
    const float across = float(tile.set % 2 * cellSpan + within.x) / (2 * cellSpan);
    const float down = float(within.y) / cellSpan;
    const auto along = [&](int left) {
        return float(own.innerCorners[left]) * (1 - across)
               + float(own.innerCorners[left + 1]) * across;
    };
    return {kind.outer, kind.inner, along(0) * (1 - down) + along(2) * down};
}

} // namespace sortie::terrain
