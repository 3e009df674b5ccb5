#pragma once

#include "core/model/places.h"

namespace sortie {

constexpr Box boxAround(Point centre, int halfWidth, int halfHeight)
{
    return {centre.x - halfWidth, centre.y - halfHeight, centre.x + halfWidth,
            centre.y + halfHeight};
}

constexpr Box boxOf(CellRect cells)
{
    return {cells.x * cellSpan, cells.y * cellSpan, cells.right() * cellSpan,
            cells.bottom() * cellSpan};
}

constexpr std::int64_t squaredDistance(Point a, Point b)
{
    const std::int64_t dx = std::int64_t{a.x} - b.x;
    const std::int64_t dy = std::int64_t{a.y} - b.y;
    return dx * dx + dy * dy;
}

constexpr bool isWithin(Point a, Point b, std::int64_t distance)
{
    return squaredDistance(a, b) <= distance * distance;
}

/// The test of region triggers. A box holds its left and top edges and not the other two, and a
/// circle holds its rim.
bool areaContains(const Area& area, Point point);

/// The smallest upright box around an area.
Box boundsOf(const Area& area);

/// The middle of its bounds.
Point middleOf(const Area& area);

/// The cells of `within` whose centres are inside, row by row.
std::vector<Cell> cellsOf(const Area& area, CellRect within);

/// Painted cells move by the nearest whole number of cells.
Area movedBy(const Area& area, int dx, int dy);

/// From cells in any order, which may repeat.
PaintedCells paintedFrom(std::vector<Cell> cells);

/// Adds a cell or takes it away.
void paintCell(PaintedCells& painted, Cell cell, bool inside);

} // namespace sortie
