#include "core/world/map/path_search.h"

#include "core/world/compass.h"

#include <array>
#include <cstdlib>
#include <memory>
#include <queue>
#include <utility>

namespace sortie {
namespace {

constexpr int diagonalCost = 14;

struct Visit {
    int cost = 0;
    std::int16_t surcharge = 0;
    std::uint8_t direction = 0;
    enum : std::uint8_t { Unseen, Queued, Done } state = Unseen;
};

/// Notes on cells, in pages that are made on demand, so that a short search of a large map is
/// cheap.
class Visits {
public:
    explicit Visits(CellRect area)
        : m_area(area), m_columns(area.width / side + 1),
          m_pages(static_cast<size_t>(m_columns) * (area.height / side + 1))
    {
    }

    Visit& at(Cell cell)
    {
        const auto x = static_cast<unsigned>(cell.x - m_area.x);
        const auto y = static_cast<unsigned>(cell.y - m_area.y);
        auto& page = m_pages[y / side * m_columns + x / side];
        if (!page)
            page = std::make_unique<Page>();
        return (*page)[y % side * side + x % side];
    }

private:
    static constexpr int side = 16;
    using Page = std::array<Visit, side * side>;

    CellRect m_area;
    int m_columns;
    std::vector<std::unique_ptr<Page>> m_pages;
};

int costOverOpenGround(Cell from, Cell to)
{
    const int dx = std::abs(from.x - to.x);
    const int dy = std::abs(from.y - to.y);
    return PathQuery::stepCost * std::abs(dx - dy) + diagonalCost * std::min(dx, dy);
}

/// Promise and cell in one number, so that no two entries tie and every library agrees on the
/// order.
std::uint64_t queueEntry(int promise, Cell inArea)
{
    return static_cast<std::uint64_t>(promise) << 32 | static_cast<std::uint64_t>(inArea.y) << 16
           | static_cast<std::uint64_t>(inArea.x);
}

} // namespace

Path searchPath(const PathQuery& query)
{
    if (!query.area.contains(query.from))
        return {};
    Visits visits(query.area);
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> queue;
    queue.push(queueEntry(0, query.from.moved(-query.area.x, -query.area.y)));
    Cell nearest = query.from;
    for (int looked = 0; !queue.empty() && nearest != query.to
                         && (query.cellLimit == 0 || looked < query.cellLimit);) {
        const Cell cell{query.area.x + static_cast<int>(queue.top() & 0xFFFF),
                        query.area.y + static_cast<int>(queue.top() >> 16 & 0xFFFF)};
        queue.pop();
        Visit& here = visits.at(cell);
        if (std::exchange(here.state, Visit::Done) == Visit::Done)
            continue;
        ++looked;
        if (costOverOpenGround(cell, query.to) < costOverOpenGround(nearest, query.to))
            nearest = cell;
        for (std::uint8_t direction = 0; direction < 8; ++direction) {
            const Cell next = neighbourOf(cell, direction);
            if (!query.area.contains(next))
                continue;
            Visit& there = visits.at(next);
            if (there.state == Visit::Unseen && next != query.to)
                there.surcharge = static_cast<std::int16_t>(query.surcharge(next));
            if (there.surcharge == PathQuery::closed)
                there.state = Visit::Done;
            const int cost = here.cost + there.surcharge
                             + (direction % 2 == 0 ? PathQuery::stepCost : diagonalCost);
            if (there.state == Visit::Done || (there.state == Visit::Queued && cost >= there.cost))
                continue;
            there = {cost, there.surcharge, direction, Visit::Queued};
            queue.push(
                queueEntry(cost + costOverOpenGround(next, query.to) * query.hastePercent / 100,
                           next.moved(-query.area.x, -query.area.y)));
        }
    }
    Path path{.arrives = nearest == query.to};
    for (Cell cell = nearest; cell != query.from;
         cell = neighbourOf(cell, path.directions.back() + 4))
        path.directions.push_back(visits.at(cell).direction);
    return path;
}

} // namespace sortie
