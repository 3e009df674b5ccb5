#include "core/edit/places.h"

#include "core/model/area.h"
#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"

#include <climits>
#include <set>

namespace sortie {
namespace {

/// An inverted box holds nothing in play, but the designer can still point at it.
bool areaHolds(const Area& area, Point point)
{
    return std::holds_alternative<Box>(area) ? areaContains(boundsOf(area), point)
                                             : areaContains(area, point);
}

std::vector<Cell> cellsWithoutArt(const Scenario& scenario, const Rules& rules)
{
    std::vector<Cell> cells;
    const Layer* terrain = scenario.firstFloor().layers.find(terrainLayer);
    if (!terrain)
        return cells;
    terrain->tiles.rect().forEachCell([&](Cell cell) {
        const TileSet* set = rules.findTileSet(terrain->tiles.at(cell).set);
        if (set && !set->fitsTheater(scenario.theater))
            cells.push_back(cell);
    });
    return cells;
}

std::vector<ElementRef> objectsWithoutArt(const Scenario& scenario, const Rules& rules)
{
    std::vector<ElementRef> objects;
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = rules.findType(object.type);
        if (type && !type->fitsTheater(scenario.theater))
            objects.emplace_back(object.id);
    }
    return objects;
}

} // namespace

std::optional<WaypointId> waypointAt(const Scenario& scenario, FloorId floor, Cell cell)
{
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (waypoint.floor == floor && waypoint.cell == cell)
            return waypoint.id;
    }
    return std::nullopt;
}

Result<WaypointId> freeWaypoint(const Scenario& scenario, const Rules& rules)
{
    std::set<WaypointId> named;
    for (const Reference& reference : referencesIn(scenario)) {
        if (const auto* id = std::get_if<WaypointId>(&reference.target))
            named.insert(*id);
    }
    const int stated = rules.limits.waypoints > 0 ? rules.limits.waypoints : INT_MAX;
    const int end = scenario.has(Feature::HomeWaypoint) ? homeWaypoint.value : stated;
    for (WaypointId id; id.value < end; ++id.value) {
        if (!scenario.waypoints.contains(id) && !named.contains(id) && !isStart(scenario, id))
            return id;
    }
    return Error{Tr::tr("All %1 waypoints are in use.").arg(end)};
}

void putWaypoint(Scenario& scenario, WaypointId id, FloorId floor, Cell cell)
{
    Waypoint waypoint = scenario.waypoints.contains(id) ? scenario.waypoints[id] : Waypoint{id};
    waypoint.floor = floor;
    waypoint.cell = cell;
    putInOrder(scenario.waypoints, std::move(waypoint));
}

CellRect cellsAround(const Area& area)
{
    if (const auto* painted = std::get_if<PaintedCells>(&area); painted && painted->cells.empty())
        return {};
    const auto [left, top, right, bottom] = boundsOf(area);
    const Cell first = cellOf({std::min(left, right), std::min(top, bottom)});
    const Cell last = cellOf({std::max(left, right) - 1, std::max(top, bottom) - 1});
    return {first.x, first.y, std::max(1, last.x - first.x + 1), std::max(1, last.y - first.y + 1)};
}

std::optional<RegionId> regionAt(const Scenario& scenario, FloorId floor, Point point)
{
    std::optional<RegionId> best;
    std::int64_t bestSize = 0;
    for (const Region& region : scenario.regions) {
        if (region.floor != floor || !areaHolds(region.area, point))
            continue;
        const CellRect cells = cellsAround(region.area);
        const std::int64_t size = std::int64_t{cells.width} * cells.height;
        if (!best || size <= bestSize) {
            best = region.id;
            bestSize = size;
        }
    }
    return best;
}

CellRect widestBounds(const Scenario& scenario, const Floor& floor)
{
    // Reinforcements stand in the ring of cells round the bounds.
    return floor.rect().grown(scenario.has(Feature::Templates) ? -1 : 0);
}

void setBounds(Scenario& scenario, FloorId floor, CellRect bounds)
{
    bounds = bounds.intersected(widestBounds(scenario, scenario.floors[floor]));
    if (!bounds.isEmpty())
        scenario.floors.edit(floor).bounds = bounds;
}

TheaterGaps gapsInTheater(const Scenario& scenario, const Rules& rules)
{
    return {static_cast<int>(cellsWithoutArt(scenario, rules).size()),
            static_cast<int>(objectsWithoutArt(scenario, rules).size())};
}

void removeTheaterGaps(Scenario& scenario, const Rules& rules)
{
    for (const Cell cell : cellsWithoutArt(scenario, rules))
        scenario.floors.edit(scenario.firstFloor().id)
            .layers.edit(terrainLayer)
            .tiles.set(cell, {});
    removeElements(scenario, objectsWithoutArt(scenario, rules));
}

} // namespace sortie
