#include "core/triggers/tile/tile_state.h"

#include "core/model/tr.h"
#include "core/rules/own_definitions.h"
#include "core/rules/tile_types.h"
#include "core/triggers/context.h"
#include "core/triggers/extensions.h"
#include "core/triggers/tile/stock_tile_triggers.h"

#include <algorithm>

namespace sortie {
namespace {

/// A hidden layer above the looks, whose land says whether the cell can be entered.
constexpr LayerId triggerLandLayer{triggerLookLayer.value + 1};

constexpr size_t mostStackedTiles = 64;

Tile tileWithLand(Land land, const Rules& rules)
{
    const auto found = std::ranges::find_if(rules.tileSets, [&](const TileSet& set) {
        return !set.lands.empty() && set.lands.front() == land;
    });
    return found == rules.tileSets.end() ? Tile{} : Tile{found->id};
}

} // namespace

const TileTriggerData& tileDataOf(const TriggerTile& tile, const Scenario& scenario)
{
    static const TileTriggerData none;
    const Trigger* trigger = scenario.triggers.find(tile.data);
    const auto* data = trigger ? trigger->as<TileTriggerData>() : nullptr;
    return data ? *data : none;
}

const TileRegistry& tileRegistryOf(const PlayState& state)
{
    const auto& extensions = state.options().extensions;
    return extensions ? extensions->tileTriggers : stockTileRegistry();
}

void TileState::load(TriggerContext& context)
{
    if (!context.scenario().has(Feature::TileTriggers))
        return;
    *m_layers = triggerLayersOf(context.scenario());
    for (const auto& [where, tiles] : *m_layers) {
        World& world = context.state().world(where.first);
        CellRect all;
        for (const auto& [cell, stack] : tiles.stacks()) {
            dress(world, cell);
            all = all.united(rectOf(cell));
        }
        world.ground.refresh(*world.rules, world.floor, all);
    }
    for (const Trigger& trigger : context.scenario().triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (data && trigger.enabled && !tileRegistryOf(context.state()).make(data->type)) {
            context.remarkOnce(
                Tr::tr("Tile trigger type %1 is not registered, so its tiles do nothing.")
                    .arg(static_cast<int>(data->type)),
                trigger.id);
        }
    }
    m_hero.load(context);
}

const TriggerLayer& TileState::layer(FloorId floor, LayerId layer) const
{
    static const TriggerLayer empty;
    const auto found = m_layers->find({floor, layer});
    return found == m_layers->end() ? empty : found->second;
}

const TriggerLayer& TileState::eventLayer(const Floor& floor) const
{
    return layer(floor.id, floor.eventLayer.value_or(triggerLookLayer));
}

TriggerLayer& TileState::edit(FloorId floor, LayerId layer)
{
    if (m_layers.use_count() > 1)
        m_layers = std::make_shared<TriggerLayers>(*m_layers);
    return (*m_layers)[{floor, layer}];
}

void TileState::dress(World& world, Cell cell) const
{
    const Scenario& scenario = *world.scenario;
    const Floor& own = scenario.floors[world.floor.id];
    const TileTriggerData* seen = nullptr;
    bool blocked = false;
    for (const Layer& ownLayer : own.layers) {
        for (const TriggerTile& tile : layer(own.id, ownLayer.id).tilesAt(cell)) {
            const TileTriggerData& data = tileDataOf(tile, scenario);
            blocked = blocked || data.blocks;
            if (ownLayer.visible && !data.look.isEmpty()
                && (!seen || lookRankOf(data.type) >= lookRankOf(seen->type)))
                seen = &data;
        }
    }

    Table<Layer>& layers = world.floor.layers;
    if (!layers.contains(triggerLookLayer)) {
        putUnderAbove(world.floor,
                      {.id = triggerLookLayer, .tiles = TileGrid(own.width, own.height)});
        putUnderAbove(
            world.floor,
            {.id = triggerLandLayer, .tiles = TileGrid(own.width, own.height), .visible = false});
    }
    const Land land = blocked ? Land::Rock : layeredLandAt(*world.rules, own, cell);
    layers.edit(triggerLookLayer).tiles.set(cell, seen ? seen->look : Tile{});
    layers.edit(triggerLandLayer).tiles.set(cell, tileWithLand(land, *world.rules));
}

void TileState::refresh(TriggerContext& context, FloorId floor, Cell cell) const
{
    World& world = context.state().world(floor);
    dress(world, cell);
    world.ground.refresh(*world.rules, world.floor, rectOf(cell));
}

void TileState::placeTile(TriggerContext& context, TriggerId data, FloorId floorId, Cell cell)
{
    const Floor* floor = context.scenario().floors.find(floorId);
    const Trigger* trigger = context.scenario().triggers.find(data);
    const auto* particulars =
        trigger && trigger->enabled ? trigger->as<TileTriggerData>() : nullptr;
    if (!particulars || !floor || !floor->eventLayer || !floor->rect().contains(cell)
        || eventLayer(*floor).tilesAt(cell).size() >= mostStackedTiles)
        return;
    edit(floorId, *floor->eventLayer).addDynamic(cell, particulars->type, data);
    refresh(context, floorId, cell);
}

void TileState::removeTile(TriggerContext& context, FloorId floor, LayerId layer,
                           const SourceTile& tile)
{
    edit(floor, layer).remove(tile.tile.id, tile.cell);
    refresh(context, floor, tile.cell);
}

std::vector<TileSite> TileState::sitesOf(TriggerId data) const
{
    std::vector<TileSite> sites;
    for (const auto& [where, tiles] : *m_layers) {
        for (const auto& [cell, stack] : tiles.stacks()) {
            for (const TriggerTile& tile : tiles.tilesAt(cell)) {
                if (tile.data == data)
                    sites.push_back({where.first, where.second, SourceTile{tile, cell}});
            }
        }
    }
    return sites;
}

void TileState::moveTiles(TriggerContext& context, TriggerId data, Cell to)
{
    for (const auto& [floor, layer, source] : sitesOf(data)) {
        if (!context.scenario().floors[*floor].rect().contains(to))
            continue;
        edit(*floor, *layer).move(source->tile.id, source->cell, to);
        refresh(context, *floor, source->cell);
        refresh(context, *floor, to);
    }
}

void TileState::removeTiles(TriggerContext& context, TriggerId data)
{
    for (const auto& [floor, layer, source] : sitesOf(data))
        removeTile(context, *floor, *layer, *source);
}

} // namespace sortie
