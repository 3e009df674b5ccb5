#include "core/games/starcraft/terrain_edit/tiling.h"

namespace sortie::terrain {
namespace {

Tile tileOfGroup(int group, int variation)
{
    return {std::uint16_t(group), std::uint16_t(variation)};
}

/// The common variations come first. Those after a gap are rare.
int variationFor(const Group& group, Cell pair, size_t seed)
{
    constexpr size_t rarity = 20;
    const auto& all = group.minitiles;
    const auto commonEnd = std::ranges::find(all, 0);
    const auto rare = std::find_if(commonEnd, all.end(), std::identity());
    const auto rareEnd = std::find(rare, all.end(), 0);
    const size_t roll = qHash(qHashMulti(seed, pair.x, pair.y)) >> 8;
    if (rare != rareEnd && (roll % rarity == 0 || commonEnd == all.begin()))
        return int(rare - all.begin() + roll / rarity % (rareEnd - rare));
    return int(roll / rarity % std::max<ptrdiff_t>(1, commonEnd - all.begin()));
}

/// The left half for a joint under the tile `above`, or 0.
int groupFor(const Tileset& tileset, const Joint& joint, Tile above)
{
    int lowest = 0;
    for (const int number : tileset.groupsWith(joint.links)) {
        const Group& group = tileset.group(tileOfGroup(number, 0));
        if (joint.type && group.type != joint.type)
            continue;
        if (!above.isEmpty() && group.stackTop == tileset.group(above).stackBottom)
            return number;
        lowest = lowest == 0 ? number : lowest;
    }
    return lowest;
}

/// What gave a tile.
Joint jointOfGroup(const Group& group)
{
    const bool isCrossed = std::ranges::max(group.links) > lastGroundLink;
    return {group.links, isCrossed ? std::optional(group.type) : std::nullopt};
}

} // namespace

Tile plainTile(const Tileset& tileset, TypeId ground, Cell cell, size_t seed)
{
    const std::uint8_t link = tileset.shapes()[tileset.type(ground).firstValue].links[0];
    const int left = tileset.groupsWith({link, link, link, link}).front();
    return tileOfGroup(left + (cell.x & 1), variationFor(tileset.group(tileOfGroup(left, 0)),
                                                         {cell.x / 2, cell.y}, seed));
}

TileGrid plainGround(const Tileset& tileset, TypeId ground, int width, int height)
{
    TileGrid tiles(width, height);
    for (int y = 0; y < height; ++y) {
        int x = 0;
        for (Tile& tile : tiles.editRow(y))
            tile = plainTile(tileset, ground, {x++, y});
    }
    return tiles;
}

void layPairs(const Tileset& tileset, TileGrid& ground, std::map<Cell, Joint> pairs, size_t seed)
{
    // Row by row, so the loop also reaches the pairs that it adds below.
    for (const auto& [pair, joint] : pairs) {
        const Cell left{2 * pair.x, pair.y};
        const Tile old = ground.at(left);
        const Tile above = ground.at(left.moved(0, -1));
        const int number = groupFor(tileset, joint, above);
        const Group& group = tileset.group(tileOfGroup(number, 0));
        const bool hangs = group.stackTop != 0 && group.stackTop == tileset.group(above).stackBottom
                           && group.minitiles[above.index % variationCount] != 0;
        if (old.set == number && ground.at(left.moved(1, 0)).set == number + 1
            && (!hangs || old.index == above.index))
            continue;
        const int variation = hangs ? above.index : variationFor(group, pair, seed);
        ground.set(left, tileOfGroup(number, variation));
        ground.set(left.moved(1, 0), tileOfGroup(number + 1, variation));

        const Tile below = ground.at(left.moved(0, 1));
        const Joint belowJoint = jointOfGroup(tileset.group(below));
        if (tileset.group(below).isJoined() && groupFor(tileset, belowJoint, old) == below.set
            && ground.at(left.moved(1, 1)).set == below.set + 1)
            pairs.try_emplace(pair.moved(0, 1), belowJoint);
    }
}

} // namespace sortie::terrain
