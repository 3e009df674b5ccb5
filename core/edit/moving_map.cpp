#include "core/edit/moving_map.h"

#include "core/edit/floors.h"
#include "core/edit/places.h"
#include "core/model/area.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {
namespace {

TileGrid rolled(const TileGrid& tiles, int dx, int dy)
{
    const auto wrapped = [](int value, int size) { return (value % size + size) % size; };
    TileGrid moved(tiles.width(), tiles.height());
    tiles.rect().forEachCell([&](Cell cell) {
        moved.set({wrapped(cell.x + dx, tiles.width()), wrapped(cell.y + dy, tiles.height())},
                  tiles.at(cell));
    });
    return moved;
}

Error boundsTooWide(CellRect widest)
{
    return {Tr::tr("The bounds must lie within cells %1,%2 and %3,%4.")
                .arg(widest.x)
                .arg(widest.y)
                .arg(widest.right() - 1)
                .arg(widest.bottom() - 1)};
}

Result<void> moveContents(Scenario& scenario, const Rules& rules, int dx, int dy)
{
    Scenario moved = scenario;
    const CellRect grid = scenario.firstFloor().rect();
    std::optional<ElementRef> fallen;
    // What a flawed file has off the grid stays there. Answers whether it moved the cell.
    const auto shift = [&](Cell& cell, const ElementRef& owner) {
        if (!grid.contains(cell))
            return false;
        cell = cell.moved(dx, dy);
        if (!grid.contains(cell) && !fallen)
            fallen = owner;
        return true;
    };
    const auto shiftArguments = [&](Clause& clause, const ElementRef& owner) {
        for (Argument& argument : clause.arguments) {
            if (auto* cell = std::get_if<Cell>(&argument))
                shift(*cell, owner);
        }
    };
    editEveryRow(moved.objects, [&](PlacedObject& object) {
        if (Cell cell = object.cell(); shift(cell, object.id))
            object.position = object.position.moved(dx * cellSpan, dy * cellSpan);
    });
    editEveryRow(moved.waypoints, [&](Waypoint& waypoint) { shift(waypoint.cell, waypoint.id); });
    editEveryRow(moved.regions, [&](Region& region) {
        region.area = movedBy(region.area, dx * cellSpan, dy * cellSpan);
    });
    editEveryRow(moved.triggers, [&](Trigger& trigger) {
        editClauses(trigger, [&](Clause& clause) { shiftArguments(clause, trigger.id); });
        if (auto* event = std::get_if<EventTrigger>(&trigger.body)) {
            for (Cell& cell : event->cells)
                shift(cell, trigger.id);
        }
    });
    editEveryRow(moved.teams, [&](Team& team) {
        for (Clause& step : team.script)
            shiftArguments(step, team.id);
    });
    for (PlannedBuilding& planned : moved.base.buildings)
        shift(planned.cell, Cell(planned.cell));
    for (StrayTag& tag : moved.strayTags)
        shift(tag.cell, Cell(tag.cell));
    for (Silence& silence : moved.silenced) {
        if (auto* cell = std::get_if<Cell>(&silence.subject))
            shift(*cell, Cell(*cell));
    }
    if (fallen)
        return Error{Tr::tr("Nothing was moved, as this would leave the grid: %1.")
                         .arg(Sentences(scenario, rules).name(*fallen))};
    editEveryRow(moved.floors.edit(scenario.firstFloor().id).layers,
                 [&](Layer& layer) { layer.tiles = rolled(layer.tiles, dx, dy); });
    scenario = std::move(moved);
    return {};
}

} // namespace

Result<void> moveMap(Scenario& scenario, const Rules& rules, int dx, int dy)
{
    const CellRect old = scenario.firstFloor().bounds;
    return placeMap(scenario, rules, {old.x + dx, old.y + dy, old.width, old.height});
}

Result<void> placeMap(Scenario& scenario, const Rules& rules, CellRect bounds)
{
    const Floor floor = scenario.firstFloor();
    const CellRect widest = widestBounds(scenario, floor);
    const auto fits = [&](CellRect rect) { return rect.intersected(widest) == rect; };
    if (bounds.isEmpty() || (!fits(bounds) && fits(floor.bounds)))
        return boundsTooWide(widest);
    const Result<void> moved =
        moveContents(scenario, rules, bounds.x - floor.bounds.x, bounds.y - floor.bounds.y);
    if (moved)
        scenario.floors.edit(floor.id).bounds = bounds;
    return moved;
}

} // namespace sortie
