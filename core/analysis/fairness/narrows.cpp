#include "core/analysis/fairness/narrows.h"

#include <set>

namespace sortie {
namespace {

/// The narrowest place has as many cells as there are paths that share no cell. Each cell is two
/// nodes, its entrance and its exit, and a search may undo a stretch of an earlier path.
class SeparatePaths {
public:
    SeparatePaths(CellRect area, const std::vector<NarrowsSide>& sides)
        : m_area(area), m_sides(sides), m_before(sides.size(), nowhere)
    {
    }

    /// Answers the cells whose entrance the last search reached, but not their exit.
    std::set<Cell> narrowestCells()
    {
        while (addPath()) {
        }
        std::set<Cell> cut;
        for (int cell = 0; cell < std::ssize(m_sides); ++cell) {
            if (m_reachedFrom[entranceOf(cell)] != nowhere
                && m_reachedFrom[exitOf(cell)] == nowhere)
                cut.insert(cellAt(cell));
        }
        return cut;
    }

private:
    static constexpr int nowhere = -1;
    static constexpr int entranceOf(int cell) { return 2 * cell; }
    static constexpr int exitOf(int cell) { return 2 * cell + 1; }

    [[nodiscard]] Cell cellAt(int index) const
    {
        return {index % m_area.width, index / m_area.width};
    }

    bool addPath()
    {
        m_reachedFrom.assign(2 * m_sides.size(), nowhere);
        std::vector<int> nodes;
        const auto reach = [&](int node, int from) {
            if (m_reachedFrom[node] == nowhere) {
                m_reachedFrom[node] = from;
                nodes.push_back(node);
            }
        };
        for (int cell = 0; cell < std::ssize(m_sides); ++cell) {
            if (m_sides[cell] == NarrowsSide::Inside)
                reach(exitOf(cell), exitOf(cell));
        }
        for (size_t next = 0; next < nodes.size(); ++next) {
            const int node = nodes[next];
            const int cell = node / 2;
            if (node == entranceOf(cell)) {
                reach(exitOf(m_before[cell] == nowhere ? cell : m_before[cell]), node);
                continue;
            }
            if (m_before[cell] != nowhere)
                reach(entranceOf(cell), node);
            bool isThrough = false;
            rectOf(cellAt(cell))
                .grown(1)
                .intersected({0, 0, m_area.width, m_area.height})
                .forEachCell([&](Cell beside) {
                    const int other = beside.y * m_area.width + beside.x;
                    isThrough = isThrough
                                || (m_sides[other] == NarrowsSide::Outside
                                    && m_sides[cell] == NarrowsSide::Between);
                    if (other != cell && m_sides[other] == NarrowsSide::Between)
                        reach(entranceOf(other), node);
                });
            if (isThrough) {
                keepPathTo(node);
                return true;
            }
        }
        return false;
    }

    void keepPathTo(int last)
    {
        for (int node = last; m_reachedFrom[node] != node; node = m_reachedFrom[node]) {
            const int cell = node / 2;
            const int from = m_reachedFrom[node] / 2;
            if (node == entranceOf(cell))
                m_before[cell] = from == cell ? nowhere : from;
        }
    }

    CellRect m_area;
    const std::vector<NarrowsSide>& m_sides;
    std::vector<int> m_before;      ///< By cell: the one before it on the path that uses it.
    std::vector<int> m_reachedFrom; ///< By node, in the latest search.
};

} // namespace

Narrows narrowsOf(CellRect area, const std::vector<NarrowsSide>& sides)
{
    std::set<Cell> cut = SeparatePaths(area, sides).narrowestCells();
    Narrows narrows{static_cast<int>(cut.size())};
    for (; !cut.empty(); ++narrows.gaps) {
        std::vector<Cell> stretch{cut.extract(cut.begin()).value()};
        for (size_t next = 0; next < stretch.size(); ++next) {
            rectOf(stretch[next]).grown(1).forEachCell([&](Cell beside) {
                if (cut.erase(beside) > 0)
                    stretch.push_back(beside);
            });
        }
    }
    return narrows;
}

} // namespace sortie
