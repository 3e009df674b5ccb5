#include "core/games/own_game/tmx/tile_numbers.h"

#include "core/rules/own_definitions.h"

namespace sortie::tiled {
namespace {

constexpr std::array<std::pair<Tile::Flip, Gid>, 3> flipBits{
    {{Tile::Horizontal, 0x80000000}, {Tile::Vertical, 0x40000000}, {Tile::Diagonal, 0x20000000}}};

} // namespace

void TileNumbers::add(const Run& run)
{
    m_runs.insert(std::ranges::upper_bound(m_runs, run.first, {}, &Run::first), run);
    m_bySet.emplace(run.set, run);
}

const TileNumbers::Run* TileNumbers::runOf(Tile tile) const
{
    const auto found = m_bySet.find(tile.set < firstSheetSet ? stockSet : tile.set);
    return found == m_bySet.end() ? nullptr : &found->second;
}

Gid TileNumbers::nextFree() const
{
    return m_runs.empty() ? 1 : m_runs.back().first + m_runs.back().count;
}

Tile TileNumbers::tileOf(Gid gid) const
{
    const auto after = std::ranges::upper_bound(m_runs, gid & numberBits, {}, &Run::first);
    if (after == m_runs.begin())
        return {};
    const Run& run = after[-1];
    const Gid index = (gid & numberBits) - run.first;
    if (index >= static_cast<Gid>(run.isClosed ? run.count : maxSheetTiles))
        return {};
    Tile tile = run.set == stockSet
                    ? Tile{static_cast<std::uint16_t>(index)}
                    : Tile{static_cast<std::uint16_t>(run.set), static_cast<std::uint16_t>(index)};
    for (const auto& [flip, bit] : flipBits)
        tile.flips |= (gid & bit) != 0 ? flip : 0;
    return tile;
}

Gid TileNumbers::gidOf(Tile tile) const
{
    const Run* run = tile.isEmpty() ? nullptr : runOf(tile);
    const int index = tile.set < firstSheetSet ? tile.set : tile.index;
    if (!run || (run->isClosed && index >= run->count))
        return 0;
    Gid gid = run->first + index;
    for (const auto& [flip, bit] : flipBits)
        gid |= (tile.flips & flip) != 0 ? bit : 0;
    return gid;
}

} // namespace sortie::tiled
