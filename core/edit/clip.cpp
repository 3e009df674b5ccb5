#include "core/edit/clip.h"

#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/edit/tags.h"
#include "core/edit/trigger_clip.h"
#include "core/model/references.h"

namespace sortie {
namespace {

void pasteGround(Floor& floor, const Clip& clip, Cell shift)
{
    const Table<Layer>& sources = clip.source.floors[clip.floor].layers;
    for (int position = 0; position < std::min(sources.size(), floor.layers.size()); ++position) {
        const TileGrid& source = sources.atPosition(position).tiles;
        TileGrid& target = floor.layers.edit(floor.layers.atPosition(position).id).tiles;
        clip.area.forEachCell(
            [&](Cell cell) { target.set(cell.moved(shift.x, shift.y), source.at(cell)); });
    }
}

/// The clip's tagged cells, where they will lie.
std::map<TriggerId, Cells> shiftedTags(const Clip& clip, Cell shift)
{
    std::map<TriggerId, Cells> tags;
    for (const Trigger& trigger : clip.source.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        if (!clip.withGround || !event || event->floor != clip.floor)
            continue;
        for (const Cell cell : event->cells) {
            if (clip.area.contains(cell))
                tags[trigger.id].push_back(cell.moved(shift.x, shift.y));
        }
    }
    return tags;
}

bool holds(const Clip& clip, const Waypoint& waypoint)
{
    return clip.withGround && waypoint.floor == clip.floor && clip.area.contains(waypoint.cell);
}

/// Those that a trigger has brought along are there already.
void pasteWaypoints(Scenario& scenario, const Rules& rules, const Clip& clip, FloorId floor,
                    Cell shift)
{
    const Scenario before = scenario;
    for (Waypoint waypoint : clip.source.waypoints) {
        const Cell cell = waypoint.cell.moved(shift.x, shift.y);
        if (!holds(clip, waypoint) || !scenario.floors[floor].rect().contains(cell))
            continue;
        const bool wasCut = !scenario.waypoints.contains(waypoint.id)
                            && scenario.triggers.hasSameOrderAs(clip.source.triggers)
                            && scenario.teams.hasSameOrderAs(clip.source.teams);
        const Result<WaypointId> id = wasCut ? waypoint.id : freeWaypoint(scenario, rules);
        if (!id || (!wasCut && (waypoint.id >= homeWaypoint || waypointAt(before, floor, cell))))
            continue;
        if (!wasCut && !waypoint.name.isEmpty())
            waypoint.name = unusedName(scenario.waypoints, waypoint.name);
        waypoint.id = *id;
        waypoint.floor = floor;
        waypoint.cell = cell;
        putInOrder(scenario.waypoints, std::move(waypoint));
    }
}

void pasteBasePlan(Scenario& scenario, const Clip& clip, FloorId floor, Cell shift)
{
    for (const PlannedBuilding& planned : clip.source.base.buildings) {
        const PlannedBuilding moved{planned.type, planned.cell.moved(shift.x, shift.y)};
        if (clip.withGround && clip.area.contains(planned.cell)
            && scenario.floors[floor].rect().contains(moved.cell)
            && std::ranges::count(scenario.base.buildings, moved) == 0)
            planBuilding(scenario, moved, clip.source.base.house.value_or(noHouse));
    }
}

/// The trigger here that stands for one of the clip's.
TriggerId counterpartOf(TriggerId id, const Clip& clip, Scenario& scenario, const Rules& rules,
                        Cell shift)
{
    const Trigger& original = clip.source.triggers[id];
    const QString name = clip.source.shown(original.name);
    const auto matches = [&](const Trigger& trigger) {
        return trigger.kind() == original.kind()
               && scenario.shown(trigger.name).compare(name, Qt::CaseInsensitive) == 0;
    };
    if (const Trigger* same = scenario.triggers.find(id); same && matches(*same))
        return id;
    const auto named = std::find_if(scenario.triggers.begin(), scenario.triggers.end(), matches);
    if (named != scenario.triggers.end())
        return named->id;
    Scenario needed = triggerClipOf(clip.source, {id});
    for (const Trigger& trigger : Table<Trigger>(needed.triggers)) {
        if (auto* event = std::get_if<EventTrigger>(&needed.triggers.edit(trigger.id).body))
            event->cells.clear();
    }
    editEveryRow(needed.waypoints, [&](Waypoint& waypoint) {
        if (holds(clip, waypoint))
            waypoint.cell = waypoint.cell.moved(shift.x, shift.y);
    });
    return std::get<TriggerId>(pasteTriggerClip(scenario, rules, needed)->chosen.at(0));
}

void clearTriggerTiles(Scenario& scenario, FloorId floor, CellRect area)
{
    for (const Layer& layer : scenario.floors[floor].layers)
        eraseTriggerTiles(scenario, floor, layer.id, area);
}

} // namespace

Clip clipArea(const Scenario& scenario, FloorId floor, CellRect area)
{
    Clip clip{scenario, floor, area, true};
    for (const ElementRef& object : objectsIn(scenario, floor, area))
        clip.objects.push_back(std::get<ObjectId>(object));
    return clip;
}

Clip clipObjects(const Scenario& scenario, FloorId floor, std::vector<ObjectId> objects)
{
    CellRect area;
    for (const ObjectId id : objects)
        area = area.united(rectBetween(scenario.objects[id].cell(), scenario.objects[id].cell()));
    return {scenario, floor, area, false, std::move(objects)};
}

std::vector<std::pair<TriggerId, TilePlace>> triggerTilesOf(const Clip& clip)
{
    std::vector<std::pair<TriggerId, TilePlace>> tiles;
    for (const Trigger& trigger : clip.source.triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (!clip.withGround || !data)
            continue;
        for (const TilePlace& place : data->places) {
            if (place.floor == clip.floor && clip.area.contains(place.cell))
                tiles.emplace_back(trigger.id, place);
        }
    }
    return tiles;
}

void clearArea(Scenario& scenario, FloorId floor, CellRect area)
{
    const Cells cells = cellsIn(area);
    const Table<Layer> layers = scenario.floors[floor].layers;
    for (const Layer& layer : layers)
        eraseTiles(scenario, {floor, layer.id}, cells);
    clearTriggerTiles(scenario, floor, area);
    untagCells(scenario, floor, cells);
    std::vector<ElementRef> gone = objectsIn(scenario, floor, area);
    for (const Waypoint& waypoint : scenario.waypoints) {
        // Elsewhere, what uses a waypoint would lose it for good.
        if (waypoint.floor == floor && area.contains(waypoint.cell)
            && (!scenario.has(Feature::NamedVariables) || usersOf(scenario, waypoint.id).empty()))
            gone.emplace_back(waypoint.id);
    }
    removeElements(scenario, gone);
    std::erase_if(scenario.base.buildings,
                  [&](const PlannedBuilding& planned) { return area.contains(planned.cell); });
}

Scenario scenarioOfClip(const Clip& clip, const Rules& rules)
{
    Scenario bare{.ruleset = clip.source.ruleset,
                  .encoding = clip.source.encoding,
                  .theater = clip.source.theater};
    bare.settings.player = clip.source.settings.player;
    bare.modTypes = clip.source.modTypes;
    bare.definitions = clip.source.definitions;
    bare.definitions.hero = {};
    Floor floor = clip.source.floors[clip.floor];
    floor.bounds = clip.area;
    editEveryRow(floor.layers,
                 [&](Layer& layer) { layer.tiles = TileGrid(floor.width, floor.height); });
    bare.floors.put(std::move(floor));
    pasteClip(bare, rules, clip, clip.floor, {clip.area.x, clip.area.y});
    return bare;
}

std::vector<ElementRef> pasteClip(Scenario& scenario, const Rules& rules, const Clip& clip,
                                  FloorId floor, Cell corner)
{
    const Cell shift{corner.x - clip.area.x, corner.y - clip.area.y};
    if (clip.withGround) {
        pasteGround(scenario.floors.edit(floor), clip, shift);
        clearTriggerTiles(scenario, floor, {corner.x, corner.y, clip.area.width, clip.area.height});
    }
    for (const auto& [trigger, place] : triggerTilesOf(clip))
        putTriggerTile(scenario, counterpartOf(trigger, clip, scenario, rules, shift), floor,
                       place.cell.moved(shift.x, shift.y), place.dynamic);
    for (const auto& [trigger, cells] : shiftedTags(clip, shift))
        tagCells(scenario, counterpartOf(trigger, clip, scenario, rules, shift), floor, cells);

    std::vector<ElementRef> pasted;
    for (const ObjectId id : clip.objects) {
        PlacedObject object = clip.source.objects[id];
        object.floor = floor;
        object.position = object.position.moved(shift.x * cellSpan, shift.y * cellSpan);
        if (!scenario.floors[floor].rect().contains(object.cell()))
            continue;
        if (object.details)
            object.details->link.reset();
        retarget(object, [&](const ElementRef& target) -> ElementRef {
            if (const auto* trigger = std::get_if<TriggerId>(&target))
                return counterpartOf(*trigger, clip, scenario, rules, shift);
            return exists(scenario, target) ? target : ElementRef();
        });
        pasted.emplace_back(scenario.objects.add(std::move(object)));
    }
    pasteWaypoints(scenario, rules, clip, floor, shift);
    pasteBasePlan(scenario, clip, floor, shift);
    return pasted;
}

} // namespace sortie
