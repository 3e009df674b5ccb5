#include "core/rules/tile_types.h"

#include "core/rules/own_definitions.h"

#include <algorithm>
#include <array>

namespace sortie {
namespace {

constexpr std::array tileTypeTable{
    StockTileType{TileTriggerType::Door, "door", Tr::mark("Door"), 70, true, true, "yellow-door",
                  RegionAction::Unlock},
    StockTileType{TileTriggerType::Battle, "battle", Tr::mark("Battle"), 60, true, true, "slime",
                  RegionAction::Fight},
    StockTileType{TileTriggerType::Dialogue, "dialogue", Tr::mark("Dialogue"), 50, false, true,
                  "elder", RegionAction::StartDialogue},
    StockTileType{TileTriggerType::Shop, "shop", Tr::mark("Shop"), 40, false, true, "shop",
                  RegionAction::Offer},
    StockTileType{TileTriggerType::Item, "item", Tr::mark("Item"), 30, true, false, "yellow-key",
                  RegionAction::Give},
    StockTileType{TileTriggerType::Custom, "custom", Tr::mark("Custom"), 20, false, false, "plate",
                  RegionAction::Say},
    StockTileType{TileTriggerType::Stairs, "stairs", Tr::mark("Stairs"), 10, false, false,
                  "stairs-up", RegionAction::Travel},
};

Argument firstStatWith(StatRole role, const Scenario& scenario)
{
    const auto& stats = scenario.definitions.hero.stats;
    const auto found = std::ranges::find(stats, role, &HeroStat::role);
    return found == stats.end() ? Argument{} : found->variable;
}

} // namespace

std::span<const StockTileType> stockTileTypes()
{
    return tileTypeTable;
}

const StockTileType* findStockTileType(TileTriggerType type)
{
    const auto found = std::ranges::find(tileTypeTable, type, &StockTileType::type);
    return found == tileTypeTable.end() ? nullptr : &*found;
}

QString tileTypeTitle(TileTriggerType type)
{
    const StockTileType* stock = findStockTileType(type);
    return stock ? stock->title.text() : Tr::tr("Type %1").arg(static_cast<int>(type));
}

TileTriggerData newTileTrigger(const StockTileType& type, const Scenario& scenario)
{
    TileTriggerData data{.type = type.type,
                         .look = stockTile(*stockRules(scenario.ruleset), QString(type.look)),
                         .blocks = type.blocks};
    Clause& first =
        data.actions.emplace_back(defaultClause(*findEntry(type.firstAction), scenario));
    const Argument money = firstStatWith(StatRole::Attribute, scenario);
    if (type.type == TileTriggerType::Door || type.type == TileTriggerType::Item)
        first.arguments[0] = firstStatWith(StatRole::Item, scenario);
    if (type.type == TileTriggerType::Shop)
        first.arguments = {firstStatWith(StatRole::Attack, scenario), Number{2}, money, Number{10}};
    if (type.type == TileTriggerType::Stairs)
        first.arguments[0] = scenario.floors.atPosition(scenario.floors.size() - 1).id;
    if (type.type == TileTriggerType::Battle && money != Argument{})
        data.actions.push_back({RegionAction::Give, {money, Number{10}}});
    return data;
}

int lookRankOf(TileTriggerType type)
{
    const StockTileType* stock = findStockTileType(type);
    return stock ? stock->priority : 0;
}

Table<Floor> floorsWithTriggerTiles(const Scenario& scenario)
{
    std::vector<const TileTriggerData*> kinds;
    for (const Trigger& trigger : scenario.triggers) {
        if (const auto* data = trigger.as<TileTriggerData>(); data && trigger.enabled)
            kinds.push_back(data);
    }
    std::ranges::stable_sort(kinds, {},
                             [](const TileTriggerData* data) { return lookRankOf(data->type); });

    Table<Floor> floors = scenario.floors;
    for (const TileTriggerData* data : kinds) {
        for (const TilePlace& place : data->places) {
            const Floor* own = scenario.floors.find(place.floor);
            const Layer* layer = own ? own->layers.find(place.layer) : nullptr;
            if (!layer || !layer->visible || data->look.isEmpty())
                continue;
            Floor& floor = floors.edit(place.floor);
            if (!floor.layers.contains(triggerLookLayer))
                putUnderAbove(floor,
                              {.id = triggerLookLayer, .tiles = TileGrid(own->width, own->height)});
            floor.layers.edit(triggerLookLayer).tiles.set(place.cell, data->look);
        }
    }
    return floors;
}

} // namespace sortie
