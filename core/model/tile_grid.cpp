#include "core/model/tile_grid.h"

namespace sortie {

TileGrid::TileGrid(int width, int height, Tile fill)
    : m_width(width), m_rows(height, QList<Tile>(width, fill))
{
}

std::span<const Tile> TileGrid::row(int y) const
{
    return {m_rows.at(y).constData(), static_cast<size_t>(m_width)};
}

std::span<Tile> TileGrid::editRow(int y)
{
    return {m_rows[y].data(), static_cast<size_t>(m_width)};
}

void TileGrid::set(Cell cell, Tile tile)
{
    if (rect().contains(cell) && at(cell) != tile)
        m_rows[cell.y][cell.x] = tile;
}

TileGrid TileGrid::cropped(CellRect area) const
{
    TileGrid part(area.width, area.height);
    area.intersected(rect()).forEachCell(
        [&](Cell cell) { part.set(cell.moved(-area.x, -area.y), at(cell)); });
    return part;
}

CellRect TileGrid::changedSince(const TileGrid& before) const
{
    if (rect() != before.rect())
        return rect().united(before.rect());
    CellRect changed;
    for (int y = 0; y < height(); ++y) {
        if (m_rows.at(y).isSharedWith(before.m_rows.at(y)))
            continue;
        const auto now = row(y);
        const auto old = before.row(y);
        for (int x = 0; x < m_width; ++x) {
            if (now[x] != old[x])
                changed = changed.united({x, y, 1, 1});
        }
    }
    return changed;
}

} // namespace sortie
