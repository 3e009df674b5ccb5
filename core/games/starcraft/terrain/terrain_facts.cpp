#include "core/games/starcraft/terrain/terrain_facts.h"

#include "core/model/scenario.h"

namespace sortie::terrain {
namespace {

constexpr std::uint16_t everyMinitile = 0xFFFF;

} // namespace

Facts::Facts(const Scenario& map)
    : Facts(Tileset::of(map.theater), map.firstFloor().layers[terrainLayer].tiles)
{
}

bool Facts::isWalkable(Point point) const
{
    return (walkableBits(cellOf(point)) & Minitiles::bitAt(point)) != 0;
}

bool Facts::isRamp(Point point) const
{
    return (minitilesAt(cellOf(point)).ramp & Minitiles::bitAt(point)) != 0;
}

Height Facts::heightAt(Point point) const
{
    return minitilesAt(cellOf(point)).heightAt(Minitiles::bitAt(point));
}

std::uint16_t Facts::walkableBits(Cell cell) const
{
    if (isOutOfPlay(cell))
        return 0;
    return hasCreep(cell) ? everyMinitile : minitilesAt(cell).walkable;
}

Height Facts::sightHeight(Cell cell) const
{
    return minitilesAt(cell).tileHeight();
}

bool Facts::blocksSight(Cell cell) const
{
    return minitilesAt(cell).blocksSight != 0;
}

bool Facts::givesCover(Cell cell) const
{
    return m_tileset->group(m_tiles.at(cell)).givesCover();
}

bool Facts::hasCreep(Cell cell) const
{
    return m_tileset->group(m_tiles.at(cell)).hasCreep();
}

bool Facts::isBuildable(Cell cell) const
{
    const std::uint16_t walkable = minitilesAt(cell).walkable;
    return hasBuildableKind(cell) && (walkable == 0 || walkable == everyMinitile);
}

bool Facts::hasBuildableKind(Cell cell) const
{
    return !isOutOfPlay(cell) && m_tileset->group(m_tiles.at(cell)).isBuildable();
}

bool Facts::isOutOfPlay(Cell cell) const
{
    constexpr int cornerWidth = 5;
    const int rowsBelow = m_tiles.height() - 1 - cell.y;
    const bool isNearSide = cell.x < cornerWidth || cell.x >= m_tiles.width() - cornerWidth;
    return !rect().contains(cell) || rowsBelow == 0 || (rowsBelow == 1 && isNearSide);
}

const Minitiles& Facts::minitilesAt(Cell cell) const
{
    return m_tileset->minitiles(m_tiles.at(cell));
}

} // namespace sortie::terrain
