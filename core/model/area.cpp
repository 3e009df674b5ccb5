#include "core/model/area.h"

#include "core/model/overloaded.h"

#include <algorithm>
#include <numeric>

namespace sortie {

bool areaContains(const Area& area, Point point)
{
    return std::visit(
        Overloaded{
            [&](const Box& box) {
                return point.x >= box.left && point.x < box.right && point.y >= box.top
                       && point.y < box.bottom;
            },
            [&](const Circle& circle) { return isWithin(point, circle.centre, circle.radius); },
            [&](const PaintedCells& painted) {
                return std::binary_search(painted.cells.begin(), painted.cells.end(),
                                          cellOf(point));
            },
        },
        area);
}

Box boundsOf(const Area& area)
{
    return std::visit(Overloaded{
                          [](const Box& box) {
                              return Box{
                                  std::min(box.left, box.right), std::min(box.top, box.bottom),
                                  std::max(box.left, box.right), std::max(box.top, box.bottom)};
                          },
                          [](const Circle& circle) {
                              return boxAround(circle.centre, circle.radius, circle.radius);
                          },
                          [](const PaintedCells& painted) {
                              CellRect all;
                              for (const Cell cell : painted.cells)
                                  all = all.united(rectOf(cell));
                              return boxOf(all);
                          },
                      },
                      area);
}

Point middleOf(const Area& area)
{
    const Box box = boundsOf(area);
    return {std::midpoint(box.left, box.right), std::midpoint(box.top, box.bottom)};
}

std::vector<Cell> cellsOf(const Area& area, CellRect within)
{
    const Box box = boundsOf(area);
    const Cell first = cellOf({box.left, box.top});
    const Cell last = cellOf({box.right, box.bottom});
    const CellRect around{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    std::vector<Cell> cells;
    around.intersected(within).forEachCell([&](Cell cell) {
        if (areaContains(area, centreOf(cell)))
            cells.push_back(cell);
    });
    return cells;
}

Area movedBy(const Area& area, int dx, int dy)
{
    return std::visit(
        Overloaded{
            [&](const Box& box) -> Area {
                return Box{box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
            },
            [&](const Circle& circle) -> Area {
                return Circle{circle.centre.moved(dx, dy), circle.radius};
            },
            [&](PaintedCells painted) -> Area {
                const Cell step = cellOf(centreOf({}).moved(dx, dy));
                for (Cell& cell : painted.cells)
                    cell = cell.moved(step.x, step.y);
                return painted;
            },
        },
        area);
}

PaintedCells paintedFrom(std::vector<Cell> cells)
{
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {std::move(cells)};
}

void paintCell(PaintedCells& painted, Cell cell, bool inside)
{
    const auto at = std::lower_bound(painted.cells.begin(), painted.cells.end(), cell);
    const bool present = at != painted.cells.end() && *at == cell;
    if (inside && !present)
        painted.cells.insert(at, cell);
    else if (!inside && present)
        painted.cells.erase(at);
}

} // namespace sortie
