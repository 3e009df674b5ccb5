#include "core/edit/floors.h"

#include "core/edit/names.h"
#include "core/edit/places.h"
#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <algorithm>

namespace sortie {
namespace {

Result<void> checkRoomFor(const Scenario& scenario, std::int64_t moreCells)
{
    for (const Floor& floor : scenario.floors)
        moreCells += std::int64_t{floor.width} * floor.height * floor.layers.size();
    if (moreCells > maxLayerCells)
        return Error{Tr::tr("All layers together can have %1 cells at most.").arg(maxLayerCells)};
    return {};
}

Tile commonestTile(const TileGrid& tiles)
{
    QHash<std::pair<int, int>, int> counts;
    Tile commonest;
    int most = 0;
    tiles.rect().forEachCell([&](Cell cell) {
        const Tile tile = tiles.at(cell);
        if (const int count = ++counts[{tile.set, tile.index}]; count > most) {
            most = count;
            commonest = tile;
        }
    });
    return commonest;
}

void cropFloor(Floor& floor, CellRect area)
{
    const CellRect before{-area.x, -area.y, floor.width, floor.height};
    const CellRect whole{0, 0, area.width, area.height};
    const CellRect bounds = CellRect{floor.bounds.x - area.x, floor.bounds.y - area.y,
                                     floor.bounds.width, floor.bounds.height}
                                .intersected(whole);
    const auto tiled = std::ranges::find(floor.layers, LayerKind::Tiles, &Layer::kind);
    const Layer lowest = tiled == floor.layers.end() ? floor.layers.atPosition(0) : *tiled;
    const Tile fill = commonestTile(lowest.tiles);
    editEveryRow(floor.layers, [&](Layer& layer) { layer.tiles = layer.tiles.cropped(area); });
    TileGrid& ground = floor.layers.edit(lowest.id).tiles;
    whole.forEachCell([&](Cell cell) {
        if (!before.contains(cell))
            ground.set(cell, fill);
    });
    floor.bounds = floor.bounds == floor.rect() || bounds.isEmpty() ? whole : bounds;
    floor.width = area.width;
    floor.height = area.height;
}

void shiftTriggerCells(Trigger& trigger, FloorId floor, CellRect area)
{
    if (auto* event = std::get_if<EventTrigger>(&trigger.body); event && event->floor == floor) {
        std::erase_if(event->cells, [&](Cell cell) { return !area.contains(cell); });
        for (Cell& cell : event->cells)
            cell = cell.moved(-area.x, -area.y);
    } else if (auto* data = std::get_if<TileTriggerData>(&trigger.body)) {
        std::erase_if(data->places, [&](const TilePlace& place) {
            return place.floor == floor && !area.contains(place.cell);
        });
        for (TilePlace& place : data->places)
            place.cell = place.floor == floor ? place.cell.moved(-area.x, -area.y) : place.cell;
    }
}

} // namespace

bool namesCellOn(const Clause& clause, FloorId floor, const Scenario& scenario)
{
    for (const Argument& argument : clause.arguments) {
        if (const auto* named = std::get_if<FloorId>(&argument))
            return *named == floor;
    }
    const Trigger* trigger =
        clause.get<TriggerId>() ? scenario.triggers.find(*clause.get<TriggerId>()) : nullptr;
    const auto* data = trigger ? trigger->as<TileTriggerData>() : nullptr;
    return (data && !data->places.empty() ? data->places.front().floor : scenario.firstFloor().id)
           == floor;
}

std::vector<ElementRef> elementsOutside(const Scenario& scenario, FloorId floor, CellRect area)
{
    std::vector<ElementRef> outside;
    const Overloaded isInside{
        [&](const PlacedObject& object) { return area.contains(object.cell()); },
        [&](const Waypoint& waypoint) { return area.contains(waypoint.cell); },
        [&](const Region& region) {
            return !cellsAround(region.area).grown(1).intersected(area).isEmpty();
        }};
    const auto collect = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (row.floor == floor && !isInside(row))
                outside.emplace_back(row.id);
        }
    };
    collect(scenario.objects);
    collect(scenario.waypoints);
    collect(scenario.regions);
    return outside;
}

void editEveryTile(Scenario& scenario, const std::function<void(Tile&)>& visit)
{
    editEveryRow(scenario.floors, [&](Floor& floor) {
        editEveryRow(floor.layers, [&](Layer& layer) {
            visit(layer.style.picture);
            for (int y = 0; layer.kind == LayerKind::Tiles && y < layer.tiles.height(); ++y)
                std::ranges::for_each(layer.tiles.editRow(y), std::ref(visit));
        });
    });
    editEveryRow(scenario.objects, [&](PlacedObject& object) {
        if (object.picture)
            visit(object.picture->tile);
    });
    editEveryRow(scenario.triggers, [&](Trigger& trigger) {
        if (auto* data = std::get_if<TileTriggerData>(&trigger.body))
            visit(data->look);
    });
    std::ranges::for_each(scenario.definitions.types, visit, &OwnType::sprite);
    std::ranges::for_each(scenario.definitions.speakers, visit, &Speaker::portrait);
    std::ranges::for_each(scenario.definitions.hero.stats, visit, &HeroStat::icon);
}

void editEveryClause(Scenario& scenario, const std::function<void(Clause&)>& visit)
{
    const auto visitAll = [&](auto& holder) { editClauses(holder, visit); };
    editEveryRow(scenario.triggers, visitAll);
    editEveryRow(scenario.dialogues, visitAll);
}

Result<FloorId> addFloor(Scenario& scenario, FloorId like)
{
    if (scenario.floors.size() >= maxFloors)
        return Error{Tr::tr("A game can have %1 floors at most.").arg(maxFloors)};
    Floor floor = blankOwnFloor(*stockRules(scenario.ruleset), scenario.floors[like].width,
                                scenario.floors[like].height, scenario.theater);
    if (const auto fits =
            checkRoomFor(scenario, std::int64_t{floor.width} * floor.height * floor.layers.size());
        !fits)
        return fits.error();
    floor.name =
        unusedName(scenario.floors, {"floor" + QByteArray::number(scenario.floors.size() + 1)});
    return scenario.floors.add(std::move(floor));
}

Result<void> removeFloor(Scenario& scenario, FloorId floor)
{
    if (scenario.floors.size() == 1)
        return Error{Tr::tr("A game needs one floor.")};
    editEveryRow(scenario.triggers,
                 [&](Trigger& trigger) { shiftTriggerCells(trigger, floor, {}); });
    std::vector<ElementRef> gone = elementsOutside(scenario, floor, {});
    gone.emplace_back(floor);
    removeElements(scenario, gone);
    editEveryRow(scenario.triggers, [&](Trigger& trigger) {
        if (auto* event = std::get_if<EventTrigger>(&trigger.body); event && event->floor == floor)
            event->floor = scenario.firstFloor().id;
    });
    return {};
}

Result<void> resizeFloor(Scenario& scenario, FloorId floor, CellRect area)
{
    const Floor& old = scenario.floors[floor];
    if (auto fits = checkRoomFor(scenario, (std::int64_t{area.width} * area.height
                                            - std::int64_t{old.width} * old.height)
                                               * old.layers.size());
        !fits)
        return fits;
    cropFloor(scenario.floors.edit(floor), area);
    removeElements(scenario, elementsOutside(scenario, floor, area));
    const int dx = -area.x;
    const int dy = -area.y;
    const auto shiftRows = [&](auto& rows, auto shift) {
        editEveryRow(rows, [&](auto& row) {
            if (row.floor == floor)
                shift(row);
        });
    };
    shiftRows(scenario.objects, [&](PlacedObject& object) {
        object.position = object.position.moved(dx * cellSpan, dy * cellSpan);
    });
    shiftRows(scenario.waypoints,
              [&](Waypoint& waypoint) { waypoint.cell = waypoint.cell.moved(dx, dy); });
    shiftRows(scenario.regions, [&](Region& region) {
        region.area = movedBy(region.area, dx * cellSpan, dy * cellSpan);
    });
    editEveryRow(scenario.floors.edit(floor).layers, [&](Layer& layer) {
        if (layer.kind == LayerKind::Picture)
            layer.style.offset = layer.style.offset
                                 + Pixels{double(dx), double(dy)} * scenario.definitions.cellSize();
    });
    shiftNamedCells(scenario, floor, area);
    return {};
}

void shiftNamedCells(Scenario& scenario, FloorId floor, CellRect area)
{
    editEveryClause(scenario, [&](Clause& clause) {
        for (Argument& argument : clause.arguments) {
            if (auto* cell = std::get_if<Cell>(&argument);
                cell && namesCellOn(clause, floor, scenario))
                *cell = cell->moved(-area.x, -area.y);
        }
    });
    editEveryRow(scenario.triggers,
                 [&](Trigger& trigger) { shiftTriggerCells(trigger, floor, area); });
}

void setAbove(Floor& floor, LayerId layer, bool above)
{
    const int position = floor.layers.positionOf(layer).value();
    const int first =
        above ? std::min(position, floor.firstAbove()) : std::max(position + 1, floor.firstAbove());
    int at = 0;
    editEveryRow(floor.layers, [&](Layer& each) { each.style.above = at++ >= first; });
}

Result<LayerId> addLayer(Scenario& scenario, FloorId floorId)
{
    Floor& floor = scenario.floors.edit(floorId);
    if (floor.layers.size() >= maxLayers)
        return Error{Tr::tr("A floor can have %1 layers at most.").arg(maxLayers)};
    if (const auto fits = checkRoomFor(scenario, std::int64_t{floor.width} * floor.height); !fits)
        return fits.error();
    return floor.layers.add({.name = unusedName(floor.layers, {"layer1"}),
                             .tiles = TileGrid(floor.width, floor.height)});
}

Result<void> removeLayer(Scenario& scenario, FloorId floorId, LayerId layer)
{
    Floor& floor = scenario.floors.edit(floorId);
    const auto staysWithTiles = [&](const Layer& each) {
        return each.id != layer && each.kind == LayerKind::Tiles;
    };
    if (std::ranges::none_of(floor.layers, staysWithTiles))
        return Error{Tr::tr("A floor needs one layer.")};
    floor.layers.remove(layer);
    editEveryRow(scenario.objects, [&](PlacedObject& object) {
        if (object.floor == floorId && object.layer == layer)
            object.layer.reset();
    });
    if (floor.eventLayer == layer)
        floor.eventLayer.reset();
    editEveryRow(scenario.triggers, [&](Trigger& trigger) {
        if (auto* data = std::get_if<TileTriggerData>(&trigger.body))
            std::erase_if(data->places, [&](const TilePlace& place) {
                return place.floor == floorId && place.layer == layer;
            });
    });
    return {};
}

} // namespace sortie
