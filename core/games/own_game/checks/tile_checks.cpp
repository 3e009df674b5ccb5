#include "core/analysis/logic.h"
#include "core/games/own_game/checks/groups.h"
#include "core/rules/tile_types.h"
#include "core/triggers/tile/stock_tile_triggers.h"
#include "core/triggers/tile/tile_collector.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr CheckRule priorityConflictRule{
    "tile.priority-conflict", Severity::Warning, Tr::mark("Tile triggers of one priority"),
    Tr::mark("When triggers on one cell share a priority, all of that priority are dropped. Move "
             "one, or put its actions into the other.")};
constexpr CheckRule staticOverlapRule{
    "tile.two-static", Severity::Warning, Tr::mark("Two static tiles on a cell"),
    Tr::mark("A cell of a layer has one static tile, so the later one replaces the earlier. "
             "Dynamic tiles stack.")};
constexpr CheckRule offEventLayerRule{
    "tile.not-on-event-layer", Severity::Warning, Tr::mark("Tile off the event layer"),
    Tr::mark("The hero sets off only the tiles on a floor's event layer.")};
constexpr CheckRule tileOffMapRule{
    "tile.off-map", Severity::Warning, Tr::mark("Tile off the map"),
    Tr::mark("Its floor, its layer or its cell does not exist, so play leaves it out.")};
constexpr CheckRule tileNowhereRule{"tile.nowhere", Severity::Warning,
                                    Tr::mark("Tile trigger without tiles"),
                                    Tr::mark("It lies on no cell, and no action places it.")};
constexpr CheckRule ownTileTypeRule{
    "tile.own-type", Severity::Note, Tr::mark("Type that a game registers"),
    Tr::mark("Play mode knows only Sortie's types, so these tiles do nothing there.")};
constexpr CheckRule tileNoHeroRule{"tile.no-hero", Severity::Warning,
                                   Tr::mark("Tile triggers without a hero"),
                                   Tr::mark("Only the hero sets off tile triggers.")};

void moveTilesToEventLayers(TriggerId id, Scenario& scenario)
{
    for (TilePlace& place : std::get<TileTriggerData>(scenario.triggers.edit(id).body).places) {
        if (!scenario.floors.contains(place.floor))
            continue;
        auto& eventLayer = scenario.floors.edit(place.floor).eventLayer;
        eventLayer = place.layer = eventLayer.value_or(place.layer);
    }
}

void checkPlaces(Inspection& in, TriggerId id, const TileTriggerData& data)
{
    const auto isOffMap = [&](const TilePlace& place) {
        const Floor* floor = in.scenario.floors.find(place.floor);
        return !floor || !floor->layers.contains(place.layer)
               || !floor->rect().contains(place.cell);
    };
    const auto isOffEventLayer = [&](const TilePlace& place) {
        return !isOffMap(place) && in.scenario.floors[place.floor].eventLayer != place.layer;
    };
    if (const auto place = std::ranges::find_if(data.places, isOffMap);
        place != data.places.end()) {
        in.report(tileOffMapRule, id,
                  Tr::tr("The tile of %1 at %2 is off the map.")
                      .arg(in.words.name(id), in.words.name(place->cell)));
    }
    if (const auto place = std::ranges::find_if(data.places, isOffEventLayer);
        place != data.places.end()) {
        in.report(offEventLayerRule, id,
                  Tr::tr("The tile of %1 at %2 is not on the event layer, so it never runs.")
                      .arg(in.words.name(id), in.words.name(place->cell)))
            .offer(Tr::tr("Move its tiles to the event layer"),
                   std::bind_front(moveTilesToEventLayers, id));
    }
}

void checkStacks(Inspection& in)
{
    for (const auto& [where, layer] : triggerLayersOf(in.scenario)) {
        for (const auto& [cell, stack] : layer.stacks()) {
            QStringList names;
            for (const TriggerTile& tile : layer.tilesAt(cell))
                names << in.words.name(tile.data);
            if (names.size() < 2)
                continue;
            const TriggerId top = stack.dynamic.back().data;
            const QString floor = in.words.name(where.first);
            TileCollector collector([&](const QString& warning) {
                in.report(
                    priorityConflictRule, top,
                    Tr::tr("%1 On %2, that cell holds %3.").arg(warning, floor, listText(names)));
            });
            collector.attach(stockTileRegistry());
            std::ignore = collector.collect(cell, layer);
        }
    }
}

void runTileChecks(Inspection& in)
{
    const std::set<ElementRef> placedLater = targetsOfWord(in.scenario, RegionAction::PlaceTile);
    std::set<std::tuple<FloorId, LayerId, Cell>> taken;
    bool lacksHero = !in.scenario.definitions.hero.object;
    for (const Trigger& trigger : in.scenario.triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (!data || !trigger.enabled)
            continue;
        const QString name = in.words.name(trigger.id);
        if (std::exchange(lacksHero, false))
            in.report(tileNoHeroRule, trigger.id,
                      Tr::tr("%1 waits for the hero, and this game has none.").arg(name));
        if (data->places.empty() && !placedLater.contains(trigger.id))
            in.report(tileNowhereRule, trigger.id, Tr::tr("%1 has no tile on the map.").arg(name));
        if (!findStockTileType(data->type))
            in.report(ownTileTypeRule, trigger.id,
                      Tr::tr("%1 has type %2, which your game must register.")
                          .arg(name, QString::number(static_cast<int>(data->type))));
        checkPlaces(in, trigger.id, *data);
        for (const TilePlace& place : data->places) {
            if (!place.dynamic && !taken.emplace(place.floor, place.layer, place.cell).second)
                in.report(staticOverlapRule, trigger.id,
                          Tr::tr("The static tile of %1 at %2 replaces another.")
                              .arg(name, in.words.name(place.cell)));
        }
    }
    checkStacks(in);
}

} // namespace

CheckGroup tileTriggerChecks()
{
    return {Tr::mark("Tile triggers"),
            {},
            {priorityConflictRule, staticOverlapRule, offEventLayerRule, tileOffMapRule,
             tileNowhereRule, ownTileTypeRule, tileNoHeroRule},
            runTileChecks,
            70};
}

} // namespace sortie
