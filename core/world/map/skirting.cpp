#include "core/world/map/skirting.h"

#include "core/world/compass.h"

#include <optional>

namespace sortie {
namespace {

// The game's figures.
constexpr int stepsKept = 12;
constexpr int longestPlan = 199;
constexpr int longestPlanOnEdge = 300;
constexpr int mostStepsOnEdge = 400;
constexpr int farSidesTried = 5;

Cell nextTowards(Cell cell, Cell goal)
{
    return neighbourOf(cell, directionBetween(cell, goal));
}

size_t cellsIn(CellRect area)
{
    return static_cast<size_t>(area.width) * area.height;
}

size_t indexIn(CellRect area, Cell cell)
{
    return static_cast<size_t>(cell.y - area.y) * area.width + (cell.x - area.x);
}

/// A chain of neighbouring cells that never crosses itself.
class Trail {
public:
    Trail(CellRect area, Cell start) : m_area(area), m_trodden(cellsIn(area)) { push(start); }

    [[nodiscard]] const std::vector<Cell>& cells() const { return m_cells; }
    [[nodiscard]] Cell end() const { return m_cells.back(); }
    [[nodiscard]] int steps() const { return static_cast<int>(m_cells.size()) - 1; }
    [[nodiscard]] bool has(Cell cell) const { return m_trodden[indexIn(m_area, cell)]; }
    [[nodiscard]] bool cameFrom(Cell cell) const
    {
        return steps() > 0 && cell == m_cells[steps() - 1];
    }

    /// Of the step that led to its end, which must not be its start.
    [[nodiscard]] int lastDirection(int stepsBack = 0) const
    {
        const int position = std::max(1, steps() - stepsBack);
        return directionBetween(m_cells[position - 1], m_cells[position]);
    }

    /// A cell that it already has cuts off the loop.
    void goTo(Cell cell)
    {
        if (!has(cell))
            push(cell);
        while (end() != cell)
            retreat();
    }

    void retreat()
    {
        m_trodden[indexIn(m_area, end())] = false;
        m_cells.pop_back();
    }

private:
    void push(Cell cell)
    {
        m_trodden[indexIn(m_area, cell)] = true;
        m_cells.push_back(cell);
    }

    CellRect m_area;
    std::vector<bool> m_trodden;
    std::vector<Cell> m_cells;
};

/// Says which cells a plan may use, as bold as the mover has had to become.
class Terrain {
public:
    explicit Terrain(const SkirtingQuery& query)
        : m_query(query), m_boldness(query.dares ? 0 : SkirtingQuery::fearless),
          m_asked(cellsIn(query.area)), m_open(m_asked)
    {
    }

    [[nodiscard]] bool bears(Cell cell) const
    {
        if (!m_query.area.contains(cell))
            return false;
        const size_t index = indexIn(m_query.area, cell);
        if (!m_asked[index]) {
            m_asked[index] = true;
            m_open[index] = m_query.isOpen(cell);
        }
        return m_open[index];
    }

    [[nodiscard]] bool allows(Cell cell) const
    {
        return bears(cell)
               && (m_boldness == SkirtingQuery::fearless || m_query.dares(cell, m_boldness));
    }

    /// Answers false when it fears nothing already.
    bool embolden()
    {
        const bool wary = m_boldness < SkirtingQuery::fearless;
        m_boldness += wary ? 1 : 0;
        return wary;
    }

private:
    const SkirtingQuery& m_query;
    int m_boldness;
    // A hopeless plan feels along the same edges up to ten times.
    mutable std::vector<bool> m_asked;
    mutable std::vector<bool> m_open;
};

/// Walks on from a trail with one hand on an obstacle, until it stands on the far side.
class EdgeWalker {
public:
    /// `turn` is 1 to feel for a way clockwise, and -1 against the clock.
    EdgeWalker(const Terrain& terrain, Trail trail, Cell farSide, int turn)
        : m_terrain(terrain), m_trail(std::move(trail)), m_start(m_trail.end()), m_farSide(farSide),
          m_turn(turn)
    {
    }

    std::optional<Trail> walk(int blockedDirection) &&
    {
        int wall = blockedDirection;
        std::optional<std::pair<Cell, int>> firstStep;
        for (int taken = 1; taken < mostStepsOnEdge && m_trail.steps() < longestPlanOnEdge;
             ++taken) {
            auto direction = feelFrom(wall);
            if (direction)
                direction = step(*direction);
            if (!direction)
                break;
            if (m_trail.end() == m_farSide)
                return std::move(m_trail);
            const std::pair thisStep{m_trail.end(), *direction};
            if (firstStep == thisStep)
                break;
            firstStep = firstStep.value_or(thisStep);
            wall = *direction - 3 * m_turn;
        }
        return std::nullopt;
    }

private:
    /// Which side of the line to the far side a cell is on, by its sign.
    [[nodiscard]] std::int64_t sideOf(Cell cell) const
    {
        return std::int64_t{cell.x - m_start.x} * (m_farSide.y - m_start.y)
               - std::int64_t{cell.y - m_start.y} * (m_farSide.x - m_start.x);
    }

    [[nodiscard]] std::optional<int> feelFrom(int wall) const
    {
        const Cell here = m_trail.end();
        for (int tried = 1; tried <= 8; ++tried) {
            const int direction = (wall + tried * m_turn) & 7;
            const bool diagonal = direction % 2 != 0;
            if (diagonal && neighbourOf(here, direction + m_turn) == m_farSide)
                return (direction + m_turn) & 7;
            const Cell next = neighbourOf(here, direction);
            // Obstacles that touch by a corner on the line count as one.
            const bool slipsAcross =
                diagonal && sideOf(here) * sideOf(next) < 0 && !m_trail.cameFrom(next);
            if (tried < 8 && !slipsAcross && m_terrain.allows(next))
                return direction;
        }
        return std::nullopt;
    }

    /// Answers the direction in which it now faces.
    std::optional<int> step(int direction)
    {
        const Cell next = neighbourOf(m_trail.end(), direction);
        if (m_trail.has(next) && !m_trail.cameFrom(next) && std::exchange(m_lastLoop, next) == next)
            return backOutOfLoop(direction);
        m_trail.goTo(next);
        return direction;
    }

    /// It has closed the same loop twice, so it goes back to where it left the line by a corner.
    std::optional<int> backOutOfLoop(int leaving)
    {
        for (bool besideLine = false; m_trail.steps() > 0; m_trail.retreat()) {
            const Cell here = m_trail.end();
            if (besideLine || sideOf(here) == 0) {
                if (leaving % 2 != 0 && std::exchange(m_lastRestart, here) != here)
                    return (m_trail.lastDirection(1) + 2 * m_turn) & 7;
                besideLine = !besideLine;
            }
            leaving = m_trail.lastDirection();
        }
        return std::nullopt;
    }

    const Terrain& m_terrain;
    Trail m_trail;
    Cell m_start;
    Cell m_farSide;
    int m_turn;
    std::optional<Cell> m_lastLoop;
    std::optional<Cell> m_lastRestart;
};

/// Takes the trail round what blocks its next step. Answers whether planning can go on.
bool skirtObstacle(Trail& trail, Cell goal, Terrain& terrain)
{
    const int blocked = directionBetween(trail.end(), goal);
    Cell probe = neighbourOf(trail.end(), blocked);
    if (probe == goal)
        return false;
    for (int tried = 0; tried < farSidesTried; ++tried) {
        for (probe = nextTowards(probe, goal); !terrain.allows(probe);
             probe = nextTowards(probe, goal)) {
            if (probe == goal)
                return terrain.embolden();
        }
        auto left = EdgeWalker(terrain, trail, probe, -1).walk(blocked);
        auto right = EdgeWalker(terrain, trail, probe, 1).walk(blocked);
        if (left || right) {
            trail = std::move(left && (!right || left->steps() < right->steps()) ? *left : *right);
            return trail.steps() > 0;
        }
        // That was an island, or a yard inside the obstacle.
        for (; terrain.allows(probe); probe = nextTowards(probe, goal)) {
            if (probe == goal)
                return terrain.embolden();
        }
    }
    return false;
}

/// Cuts every corner, and turns a zigzag into two straight steps where the cell between is open.
std::vector<Cell> smoothed(const Trail& trail, const Terrain& terrain)
{
    std::vector<Cell> cells;
    for (const Cell cell : trail.cells()) {
        while (cells.size() > 1 && stepsBetween(cells[cells.size() - 2], cell) <= 1)
            cells.pop_back();
        if (!cells.empty() && cells.back() == cell)
            continue;
        if (cells.size() > 1) {
            const Cell before = cells[cells.size() - 2];
            const Cell between{(before.x + cell.x) / 2, (before.y + cell.y) / 2};
            if ((before.x == cell.x || before.y == cell.y) && between != cells.back()
                && terrain.bears(between))
                cells.back() = between;
        }
        cells.push_back(cell);
    }
    return cells;
}

} // namespace

Steps skirtingRoute(const SkirtingQuery& query)
{
    if (!query.area.contains(query.from))
        return {};
    Terrain terrain(query);
    Trail trail(query.area, query.from);
    // Loops that are cut off keep the trail short, so the turns are counted too.
    for (int turns = 0;
         turns < 4 * longestPlan && trail.steps() < longestPlan && trail.end() != query.to;
         ++turns) {
        if (const Cell next = nextTowards(trail.end(), query.to); terrain.allows(next))
            trail.goTo(next);
        else if (!skirtObstacle(trail, query.to, terrain))
            break;
    }
    while (trail.steps() > longestPlan)
        trail.retreat();
    const std::vector<Cell> cells = smoothed(trail, terrain);
    Steps route;
    for (size_t end = std::min<size_t>(cells.size() - 1, stepsKept); end > 0; --end)
        route.push_back(static_cast<std::uint8_t>(directionBetween(cells[end - 1], cells[end])));
    return route;
}

} // namespace sortie
