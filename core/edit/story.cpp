#include "core/edit/story.h"

#include "core/edit/names.h"

#include <algorithm>

namespace sortie {
namespace {

std::vector<TilePlace>& editPlaces(Scenario& scenario, TriggerId trigger)
{
    return std::get<TileTriggerData>(scenario.triggers.edit(trigger).body).places;
}

} // namespace

RegionId addRegion(Scenario& scenario, FloorId floor, Area area)
{
    return scenario.regions.add({.name = unusedName(scenario.regions, {"region1"}),
                                 .floor = floor,
                                 .area = std::move(area)});
}

DialogueId addDialogue(Scenario& scenario)
{
    return scenario.dialogues.add(
        {.name = unusedName(scenario.dialogues, {"dialogue1"}), .lines = {DialogueLine{}}});
}

Trigger regionTriggerOn(const Scenario& scenario, RegionId region)
{
    RegionTrigger body{defaultClause(*findEntry(RegionCondition::Inside), scenario)};
    body.when.arguments[0] = region;
    if (!scenario.has(Feature::Hero))
        body.when.arguments[1] = scenario.settings.player;
    return {.name = !scenario.has(Feature::KeyNames) ? scenario.regions[region].name : Text{},
            .body = body};
}

Trigger tileTriggerOf(Scenario& scenario, const StockTileType& type)
{
    TileTriggerData data = newTileTrigger(type, scenario);
    if (type.type == TileTriggerType::Dialogue)
        data.actions.front().arguments[0] = addDialogue(scenario);
    return {.name = {QByteArray(type.alias) + '1'}, .body = data};
}

Text labelOfLine(Dialogue& dialogue, size_t line)
{
    Text& label = dialogue.lines.at(line).label;
    for (size_t number = line + 1; label.isEmpty(); ++number) {
        const Text wanted{"line" + QByteArray::number(static_cast<qint64>(number))};
        if (std::ranges::count(dialogue.lines, wanted, &DialogueLine::label) == 0)
            label = wanted;
    }
    return label;
}

void removeLine(Dialogue& dialogue, size_t line)
{
    const Text label = dialogue.lines.at(line).label;
    dialogue.lines.erase(dialogue.lines.begin() + static_cast<std::ptrdiff_t>(line));
    const auto mend = [&](DialogueJump& jump) {
        if (!label.isEmpty() && jump.label == label)
            jump = line < dialogue.lines.size() ? DialogueJump{false, labelOfLine(dialogue, line)}
                                                : DialogueJump{true};
    };
    for (DialogueLine& other : dialogue.lines) {
        mend(other.next);
        for (DialogueChoice& choice : other.choices)
            mend(choice.next);
    }
}

LayerId usualEventLayerOf(const Floor& floor)
{
    LayerId chosen = floor.layers.atPosition(0).id;
    for (const Layer& layer : floor.layers) {
        if (layer.visible && layer.kind == LayerKind::Tiles)
            chosen = layer.id;
    }
    return chosen;
}

void moveTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floor, Cell from, Cell to)
{
    std::vector<TilePlace>& places = editPlaces(scenario, trigger);
    const auto placeOn = [&](Cell cell) {
        return std::ranges::find_if(places, [&](const TilePlace& place) {
            return place.floor == floor && place.cell == cell;
        });
    };
    if (placeOn(from) == places.end() || placeOn(to) != places.end()
        || !scenario.floors[floor].rect().contains(to))
        return;
    // A second static tile would hide the first.
    placeOn(from)->dynamic |= !tileTriggersAt(scenario, floor, to).empty();
    placeOn(from)->cell = to;
}

void putTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floorId, Cell cell, bool dynamic)
{
    if (!scenario.floors[floorId].rect().contains(cell))
        return;
    if (!scenario.floors[floorId].eventLayer) {
        Floor& floor = scenario.floors.edit(floorId);
        floor.eventLayer = usualEventLayerOf(floor);
    }
    const TilePlace place{floorId, scenario.floors[floorId].eventLayer.value(), cell, dynamic};
    if (std::ranges::count(scenario.triggers[trigger].as<TileTriggerData>()->places, place) > 0)
        return;
    for (const TriggerId other :
         dynamic ? std::vector<TriggerId>() : tileTriggersAt(scenario, floorId, cell))
        std::erase(editPlaces(scenario, other), place);
    removeTriggerTile(scenario, trigger, floorId, cell);
    editPlaces(scenario, trigger).push_back(place);
}

std::vector<TriggerId> tileTriggersAt(const Scenario& scenario, FloorId floor, Cell cell)
{
    std::vector<TriggerId> found;
    for (const Trigger& trigger : scenario.triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (data && std::ranges::any_of(data->places, [&](const TilePlace& place) {
                return place.floor == floor && place.cell == cell;
            }))
            found.insert(found.begin(), trigger.id);
    }
    std::ranges::stable_sort(found, std::greater(), [&](TriggerId id) {
        return lookRankOf(scenario.triggers[id].as<TileTriggerData>()->type);
    });
    return found;
}

void removeTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floor, Cell cell)
{
    std::erase_if(editPlaces(scenario, trigger), [&](const TilePlace& place) {
        return place.floor == floor && place.cell == cell;
    });
}

void eraseTriggerTiles(Scenario& scenario, FloorId floor, LayerId layer, CellRect area)
{
    const auto isDoomed = [&](const TilePlace& place) {
        return place.floor == floor && place.layer == layer && area.contains(place.cell);
    };
    for (const Trigger& trigger : Table<Trigger>(scenario.triggers)) {
        const auto* data = trigger.as<TileTriggerData>();
        if (data && std::ranges::any_of(data->places, isDoomed))
            std::erase_if(editPlaces(scenario, trigger.id), isDoomed);
    }
}

} // namespace sortie
