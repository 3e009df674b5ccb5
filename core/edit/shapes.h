#pragma once

#include "core/model/geometry.h"

#include <functional>
#include <vector>

// The sets of cells that tools paint.

namespace sortie {

using Cells = std::vector<Cell>;

/// The rectangle with those two cells in its corners.
CellRect rectBetween(Cell from, Cell to);

Cells cellsIn(CellRect rect);
Cells outlineOf(CellRect rect);

/// Each cell shares a side with the next, so that a wall along it has no gap.
Cells lineBetween(Cell from, Cell to);

/// `start` and all that can be reached from it, side by side, through cells that match.
Cells floodFrom(Cell start, CellRect within, const std::function<bool(Cell)>& matches);

/// Rounds down, also below zero.
constexpr int floorDivide(int value, int divisor)
{
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

} // namespace sortie
