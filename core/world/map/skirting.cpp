#include "core/world/map/skirting.h"

#include "core/world/compass.h"

#include <optional>

namespace sortie {
namespace {

using IsOpen = std::function<bool(Cell)>;
using Trail = std::vector<Cell>;

constexpr int longestEdge = 300;
constexpr int farSidesTried = 5;

Cell nextTowards(Cell cell, Cell goal)
{
    return neighbourOf(cell, directionBetween(cell, goal));
}

/// Walks with one hand on an obstacle, until it stands on the far side.
class EdgeWalker {
public:
    EdgeWalker(Cell start, Cell farSide, int blockedDirection, int turn)
        : m_trail{start}, m_farSide(farSide), m_wall(blockedDirection), m_turn(turn)
    {
    }

    [[nodiscard]] const Trail& trail() const { return m_trail; }

    /// Answers false when it is shut in, or has been all the way round.
    bool advance(const IsOpen& isOpen)
    {
        const Cell here = m_trail.back();
        for (int tried = 1; tried < 8 && !m_done; ++tried) {
            const int direction = (m_wall + tried * m_turn) & 7;
            const bool diagonal = direction % 2 != 0;
            const bool passesFarSide =
                diagonal && neighbourOf(here, direction + m_turn) == m_farSide;
            const Cell next = passesFarSide ? m_farSide : neighbourOf(here, direction);
            if (!isOpen(next) || (diagonal && slipsAcrossLine(next)))
                continue;
            m_done = m_trail.size() > 2 && here == m_trail[1] && next == m_trail[2];
            m_wall = (direction - 3 * m_turn) & 7;
            m_trail.push_back(next);
            return true;
        }
        m_done = true;
        return false;
    }

private:
    /// Obstacles that touch by a corner on the line to the far side count as one.
    [[nodiscard]] bool slipsAcrossLine(Cell next) const
    {
        const Cell start = m_trail.front();
        const auto sideOf = [&](Cell cell) {
            return std::int64_t{cell.x - start.x} * (m_farSide.y - start.y)
                   - std::int64_t{cell.y - start.y} * (m_farSide.x - start.x);
        };
        const bool turnsBack = m_trail.size() > 1 && next == m_trail[m_trail.size() - 2];
        return !turnsBack && sideOf(m_trail.back()) * sideOf(next) < 0;
    }

    Trail m_trail;
    Cell m_farSide;
    int m_wall;
    int m_turn;
    bool m_done = false;
};

/// The shorter way round from `cell` to `farSide`.
std::optional<Trail> wayRound(Cell cell, int blockedDirection, Cell farSide, const IsOpen& isOpen)
{
    std::array walkers{EdgeWalker(cell, farSide, blockedDirection, 1),
                       EdgeWalker(cell, farSide, blockedDirection, -1)};
    bool walking = true;
    for (int steps = 0; walking && steps < longestEdge; ++steps) {
        walking = false;
        for (EdgeWalker& walker : walkers) {
            walking |= walker.advance(isOpen);
            if (walker.trail().back() == farSide)
                return walker.trail();
        }
    }
    return std::nullopt;
}

/// Adds a cell, and drops the loop or the sharp corner that it closes.
void extend(Trail& trail, Cell cell)
{
    trail.erase(std::ranges::find(trail, cell), trail.end());
    while (trail.size() > 1 && stepsBetween(trail[trail.size() - 2], cell) == 1)
        trail.pop_back();
    trail.push_back(cell);
}

bool skirtObstacle(Trail& trail, Cell goal, const IsOpen& isOpen)
{
    const Cell here = trail.back();
    Cell farSide = nextTowards(here, goal);
    for (int tried = 0; tried < farSidesTried; ++tried) {
        while (farSide != goal && !isOpen(farSide))
            farSide = nextTowards(farSide, goal);
        if (!isOpen(farSide))
            return false;
        if (const auto way = wayRound(here, directionBetween(here, goal), farSide, isOpen)) {
            for (const Cell cell : *way)
                extend(trail, cell);
            return true;
        }
        // That was an island or a yard inside the obstacle.
        while (farSide != goal && isOpen(farSide))
            farSide = nextTowards(farSide, goal);
        if (farSide == goal)
            break;
    }
    return false;
}

/// Two diagonal steps become two straight ones where the cell between is open.
void straighten(Trail& trail, const IsOpen& isOpen)
{
    for (size_t middle = 1; middle + 1 < trail.size(); ++middle) {
        const Cell before = trail[middle - 1];
        const Cell after = trail[middle + 1];
        const Cell between{(before.x + after.x) / 2, (before.y + after.y) / 2};
        const bool inLine =
            (before.x == after.x || before.y == after.y) && stepsBetween(before, after) == 2;
        if (inLine && between != trail[middle] && isOpen(between))
            trail[middle] = between;
    }
}

} // namespace

std::vector<std::uint8_t> skirtingRoute(Cell from, Cell to, int enough, const IsOpen& isOpen)
{
    Trail trail{from};
    for (int legs = 0; trail.back() != to && legs < enough; ++legs) {
        if (const Cell next = nextTowards(trail.back(), to); isOpen(next))
            extend(trail, next);
        else if (!skirtObstacle(trail, to, isOpen))
            break;
    }
    straighten(trail, isOpen);
    std::vector<std::uint8_t> route;
    for (size_t position = trail.size() - 1; position > 0; --position)
        route.push_back(
            static_cast<std::uint8_t>(directionBetween(trail[position - 1], trail[position])));
    return route;
}

} // namespace sortie
