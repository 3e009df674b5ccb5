#include "core/edit/terrain_brush.h"

#include <deque>
#include <set>

namespace sortie {
namespace {

/// A corner or the middle of an edge, in half cells.
Cell jointOf(Cell cell, size_t mark)
{
    constexpr std::array<Cell, 8> steps{
        {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    return steps.at(mark).moved(2 * cell.x, 2 * cell.y);
}

TerrainMarks marksAfter(TerrainMarks marks, std::uint8_t flips)
{
    for (const auto& [flip, axis] :
         {std::pair(Tile::Diagonal, 14U), {Tile::Horizontal, 8U}, {Tile::Vertical, 12U}}) {
        const TerrainMarks before = marks;
        for (size_t mark = 0; (flips & flip) != 0 && mark < marks.size(); ++mark)
            marks[mark] = before[(axis - mark) % 8];
    }
    return marks;
}

class TerrainPainter {
public:
    TerrainPainter(TileGrid& grid, const TileSheet& sheet, TerrainChoice choice)
        : m_grid(grid), m_sheet(sheet), m_set(sheet.terrainSets[choice.set]), m_choice(choice)
    {
    }

    void paint(std::span<const Cell> cells)
    {
        const std::set<Cell> painted(cells.begin(), cells.end());
        const bool joinsOnly = m_set.matches == TerrainSet::Matches::Edges && m_choice.terrain != 0;
        for (const Cell cell : painted) {
            for (size_t mark = 0; mark < 8; ++mark) {
                const Cell joint = jointOf(cell, mark);
                const Cell beyond{joint.x - cell.x - 1, joint.y - cell.y - 1};
                if (m_set.uses(mark) && (!joinsOnly || painted.contains(beyond)))
                    settle(joint, m_choice.terrain);
            }
        }
        // Where the set lacks a tile, the nearest one changes further joints, each of them once.
        for (int left = mostCellsFor(cells.size()); !m_open.empty() && left > 0; --left) {
            fit(m_open.front());
            m_open.pop_front();
        }
    }

private:
    static int mostCellsFor(size_t painted) { return 2000 + 40 * static_cast<int>(painted); }
    [[nodiscard]] int sheetSet() const { return firstSheetSet + static_cast<int>(m_choice.sheet); }

    void settle(Cell joint, int terrain)
    {
        if (!m_settled.emplace(joint, terrain).second)
            return;
        for (int y = (joint.y - 1) >> 1; y <= joint.y >> 1; ++y) {
            for (int x = (joint.x - 1) >> 1; x <= joint.x >> 1; ++x) {
                if (m_grid.rect().contains({x, y}))
                    m_open.push_back({x, y});
            }
        }
    }

    [[nodiscard]] TerrainMarks marksAt(Cell cell) const
    {
        const Tile tile = m_grid.at(cell);
        const auto found =
            tile.set == sheetSet() ? m_set.tiles.find(tile.index) : m_set.tiles.end();
        return found == m_set.tiles.end() ? TerrainMarks{} : marksAfter(found->second, tile.flips);
    }

    /// A settled joint must be met. Beside bare ground any terrain will do, but one is best.
    [[nodiscard]] int misfitOf(const TerrainMarks& marks, const TerrainMarks& present,
                               Cell cell) const
    {
        int misfit = 0;
        for (size_t mark = 0; mark < marks.size(); ++mark) {
            const auto settled = m_settled.find(jointOf(cell, mark));
            if (!m_set.uses(mark))
                continue;
            if (settled != m_settled.end())
                misfit += settled->second == marks[mark] ? 0 : 1000;
            else if (marks[mark] != present[mark])
                misfit +=
                    (present[mark] == 0 ? 10 : 50) + (marks[mark] == m_choice.terrain ? 1 : 0);
        }
        return misfit;
    }

    void fit(Cell cell)
    {
        const TerrainMarks present = marksAt(cell);
        int least = misfitOf(present, present, cell);
        if (least == 0)
            return;
        Tile best = m_grid.at(cell);
        if (m_choice.terrain == 0 && misfitOf({}, present, cell) < least) {
            least = misfitOf({}, present, cell);
            best = {};
        }
        double weights = 0;
        for (const auto& [index, marks] : m_set.tiles) {
            const double weight = m_sheet.weights.contains(index) ? m_sheet.weights.at(index) : 1;
            const int misfit = misfitOf(marks, present, cell);
            if (misfit > least || (misfit == least && weight <= 0))
                continue;
            weights = (misfit < std::exchange(least, misfit) ? 0 : weights) + weight;
            constexpr size_t grades = 1024;
            if (double(qHashMulti(0, cell.x, cell.y, index) % grades) / grades * weights <= weight)
                best = {static_cast<std::uint16_t>(sheetSet()), static_cast<std::uint16_t>(index)};
        }
        m_grid.set(cell, best);
        const TerrainMarks now = marksAt(cell);
        for (size_t mark = 0; mark < now.size(); ++mark) {
            if (m_set.uses(mark) && now[mark] != present[mark] && present[mark] != 0)
                settle(jointOf(cell, mark), now[mark]);
        }
    }

    TileGrid& m_grid;
    const TileSheet& m_sheet;
    const TerrainSet& m_set;
    TerrainChoice m_choice;
    std::map<Cell, int> m_settled;
    std::deque<Cell> m_open;
};

} // namespace

void paintSheetTerrain(Scenario& scenario, LayerRef target, TerrainChoice choice,
                       std::span<const Cell> cells)
{
    const std::vector<TileSheet>& sheets = scenario.definitions.sheets;
    if (choice.sheet >= sheets.size() || choice.set >= sheets[choice.sheet].terrainSets.size())
        return;
    TileGrid& grid = scenario.floors.edit(target.floor).layers.edit(target.layer).tiles;
    TerrainPainter(grid, sheets[choice.sheet], choice).paint(cells);
}

} // namespace sortie
