#include "core/edit/shapes.h"

#include <cstdlib>

namespace sortie {

CellRect rectBetween(Cell from, Cell to)
{
    return rectOf(from).united(rectOf(to));
}

Cells cellsIn(CellRect rect)
{
    Cells cells;
    rect.forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

Cells outlineOf(CellRect rect)
{
    Cells cells = cellsIn(rect);
    std::erase_if(cells, [inside = rect.grown(-1)](Cell cell) { return inside.contains(cell); });
    return cells;
}

Cells lineBetween(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    Cells cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            ++x;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            ++y;
            from.y += to.y > from.y ? 1 : -1;
        }
        cells.push_back(from);
    }
    return cells;
}

Cells floodFrom(Cell start, CellRect within, const std::function<bool(Cell)>& matches)
{
    Cells cells;
    std::vector<bool> seen(static_cast<size_t>(within.width) * within.height);
    const auto visit = [&](Cell cell) {
        if (!within.contains(cell))
            return;
        const size_t index =
            static_cast<size_t>(cell.y - within.y) * within.width + cell.x - within.x;
        if (!seen[index] && matches(cell))
            cells.push_back(cell);
        seen[index] = true;
    };
    visit(start);
    for (size_t next = 0; next < cells.size(); ++next) { // NOLINT: the list grows meanwhile.
        const Cell cell = cells[next];
        for (const Cell side :
             {cell.moved(1, 0), cell.moved(-1, 0), cell.moved(0, 1), cell.moved(0, -1)})
            visit(side);
    }
    return cells;
}

} // namespace sortie
