#include "core/analysis/fairness/fairness.h"

#include "core/analysis/fairness/narrows.h"
#include "core/play/session.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/world/houses/sites.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/ore.h"

#include <queue>

namespace sortie {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
constexpr int effortOfClearCell = 1000;
constexpr int reachOfYard = 6; ///< No way in is looked for this near to a start.

/// Measures drives on the map as it is before any player arrives.
class StartSurvey {
public:
    StartSurvey(const World& world, std::vector<Waypoint> starts)
        : m_world(world), m_bounds(world.ground.bounds()), m_starts(std::move(starts)),
          m_harvester(*world.tuning->typeFor(TypeRole::Harvester)),
          m_efforts(static_cast<size_t>(m_bounds.width) * m_bounds.height)
    {
        const auto speedOn = [&](Land land) {
            return world.rules->speedPercent(land, m_harvester.locomotion);
        };
        m_bounds.forEachCell([&](Cell cell) {
            const int speed = speedOn(world.ground.at(cell).land);
            if (speed > 0 && world.ground.isPassable(cell, m_harvester.locomotion)
                && !buildingAt(world, cell))
                m_efforts[indexOf(cell)] = effortOfClearCell * speedOn(Land::Clear) / speed;
        });
        m_clearSpeed = std::max(1, m_harvester.speed * speedOn(Land::Clear));
    }

    [[nodiscard]] StartFigures figuresOf(const Waypoint& start, WaysIn ways) const
    {
        const std::vector<int> drives = drivesFrom(start.cell);
        const auto driveTo = [&](Cell cell) {
            return m_bounds.contains(cell) ? drives[indexOf(cell)] : unreached;
        };
        StartFigures figures{start};
        figures.canDeploy = m_bounds.contains(start.cell)
                            && isClearToBuild(m_world, *m_world.tuning->typeFor(TypeRole::Yard),
                                              start.cell.moved(-1, -1));
        int toOre = unreached;
        m_bounds.forEachCell([&](Cell cell) {
            const Land land = m_world.ground.at(cell).land;
            if (driveTo(cell) <= reachOfBase * effortOfClearCell
                && m_world.rules->lands[static_cast<size_t>(land)].buildable)
                ++figures.room;
            if (land != Land::Ore)
                return;
            toOre = std::min(toOre, driveTo(cell));
            const OverlayType* overlay =
                m_world.rules->findOverlay(m_world.floor.layers[overlayLayer].tiles.at(cell).set);
            if (overlay && driveTo(cell) <= reachOfOre * effortOfClearCell)
                (overlay->kind == OverlayKind::Gems ? figures.gems : figures.ore) +=
                    worthOfOreAt(m_world, cell);
        });
        figures.framesToOre = framesFor(toOre);
        for (const Waypoint& other : m_starts)
            figures.framesToStarts.push_back(framesFor(driveTo(other.cell)));
        if (ways == WaysIn::Counted) {
            const Narrows narrows = narrowsOf(m_bounds, sidesAround(start, drives));
            figures.waysIn = narrows.gaps;
            figures.widthOfWays = narrows.cells;
        }
        return figures;
    }

private:
    [[nodiscard]] size_t indexOf(Cell cell) const
    {
        return static_cast<size_t>(cell.y - m_bounds.y) * m_bounds.width + cell.x - m_bounds.x;
    }

    [[nodiscard]] std::optional<int> framesFor(int drive) const
    {
        return drive == unreached
                   ? std::nullopt
                   : std::optional(static_cast<int>(std::int64_t{drive} * cellSpan * 100
                                                    / effortOfClearCell / m_clearSpeed));
    }

    [[nodiscard]] std::vector<int> drivesFrom(Cell start) const
    {
        std::vector<int> drives(m_efforts.size(), unreached);
        std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>>
            open;
        if (m_bounds.contains(start))
            open.emplace(drives[indexOf(start)] = 0, start);
        while (!open.empty()) {
            const auto [drive, cell] = open.top();
            open.pop();
            if (drive > drives[indexOf(cell)])
                continue;
            rectOf(cell).grown(1).intersected(m_bounds).forEachCell([&, sofar = drive,
                                                                     from = cell](Cell next) {
                const int effort = m_efforts[indexOf(next)];
                const int total =
                    sofar + (next.x != from.x && next.y != from.y ? effort * 1414 / 1000 : effort);
                if (effort > 0 && total < drives[indexOf(next)])
                    open.emplace(drives[indexOf(next)] = total, next);
            });
        }
        return drives;
    }

    /// Outside is where the other starts are, and all that they reach without coming near.
    [[nodiscard]] std::vector<NarrowsSide> sidesAround(const Waypoint& start,
                                                       const std::vector<int>& drives) const
    {
        std::vector<NarrowsSide> sides;
        sides.reserve(drives.size());
        for (const int drive : drives)
            sides.push_back(drive == unreached                         ? NarrowsSide::Closed
                            : drive <= reachOfYard * effortOfClearCell ? NarrowsSide::Inside
                                                                       : NarrowsSide::Between);
        std::vector<Cell> outside;
        const auto claim = [&](Cell cell) {
            if (m_bounds.contains(cell) && sides[indexOf(cell)] == NarrowsSide::Between) {
                sides[indexOf(cell)] = NarrowsSide::Outside;
                outside.push_back(cell);
            }
        };
        for (const Waypoint& other : m_starts) {
            if (other.id != start.id)
                rectOf(other.cell).grown(reachOfYard / 2).forEachCell(claim);
        }
        while (!outside.empty()) {
            const Cell cell = outside.back();
            outside.pop_back();
            rectOf(cell).grown(1).intersected(m_bounds).forEachCell([&](Cell next) {
                if (drives[indexOf(next)] > reachOfOre * effortOfClearCell)
                    claim(next);
            });
        }
        return sides;
    }

    const World& m_world;
    CellRect m_bounds;
    std::vector<Waypoint> m_starts;
    const ObjectType& m_harvester;
    std::vector<int> m_efforts; ///< Of entering each cell; 0 where that cannot be done.
    int m_clearSpeed = 1;       ///< In hundredths.
};

} // namespace

std::vector<StartFigures> surveyStarts(const Scenario& scenario, const SharedRules& rules,
                                       WaysIn ways)
{
    const std::vector<Waypoint> starts = startsOf(scenario);
    if (starts.empty())
        return {};
    Scenario bare = scenario;
    bare.triggers = {};
    bare.settings.multiplayer = false;
    bare.objects.removeIf([&](const PlacedObject& object) {
        const ObjectType* type = rules->findType(object.type);
        return !type || type->isMobile();
    });
    const Session untouched(bare, rules);
    const StartSurvey survey(untouched.world(), starts);
    std::vector<StartFigures> figures;
    figures.reserve(starts.size());
    for (const Waypoint& start : starts)
        figures.push_back(survey.figuresOf(start, ways));
    return figures;
}

std::vector<FairnessRow> fairnessTable(const std::vector<StartFigures>& starts, const Rules& rules)
{
    std::vector<FairnessRow> rows;
    const auto addRow = [&](const QString& title, const auto& figure, const auto& show) {
        FairnessRow& row = rows.emplace_back(FairnessRow{title});
        int least = unreached;
        int most = 0;
        for (const StartFigures& start : starts) {
            const std::optional<int> value = std::invoke(figure, start);
            row.cells << (value ? show(*value) : Tr::tr("no way"));
            least = std::min(least, value.value_or(0));
            most = std::max(most, value.value_or(0));
        }
        row.spreadPercent =
            most > 0 ? static_cast<int>(std::int64_t{most - least} * 100 / most) : 0;
    };
    const auto number = [](int value) { return QString::number(value); };
    const auto time = [&](int frames) {
        return clockText(std::int64_t{frames + rules.framesPerSecond / 2} / rules.framesPerSecond
                         * 1000);
    };
    const auto toNearest = [](const StartFigures& start) {
        std::optional<int> nearest;
        for (const std::optional<int> frames : start.framesToStarts)
            nearest = frames > 0 && (!nearest || frames < nearest) ? frames : nearest;
        return nearest;
    };
    addRow(Tr::tr("Ore, in credits"), &StartFigures::ore, number);
    addRow(Tr::tr("Gems, in credits"), &StartFigures::gems, number);
    addRow(Tr::tr("Room, in cells"), &StartFigures::room, number);
    addRow(Tr::tr("Ways in"), &StartFigures::waysIn, number);
    rows.back().spreadPercent.reset(); // One way or two is no measure; their width is.
    addRow(Tr::tr("Their width"), &StartFigures::widthOfWays, number);
    addRow(Tr::tr("Drive to ore"), &StartFigures::framesToOre, time);
    addRow(Tr::tr("To the nearest start"), toNearest, time);
    for (size_t other = 0; other < starts.size(); ++other) {
        addRow(
            Tr::tr("To start %1").arg(starts[other].start.id.value + 1),
            [other](const StartFigures& start) { return start.framesToStarts[other]; }, time);
        rows.back().cells[static_cast<qsizetype>(other)].clear();
        rows.back().spreadPercent.reset();
    }
    return rows;
}

} // namespace sortie
