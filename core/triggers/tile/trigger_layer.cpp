#include "core/triggers/tile/trigger_layer.h"

#include "core/model/scenario.h"

#include <algorithm>

namespace sortie {

TriggerTileId TriggerLayer::setStatic(Cell cell, TileTriggerType type, TriggerId data)
{
    return m_stacks[cell].fixed.emplace(TriggerTile{{++m_lastId}, type, data}).id;
}

TriggerTileId TriggerLayer::addDynamic(Cell cell, TileTriggerType type, TriggerId data)
{
    return m_stacks[cell].dynamic.emplace_back(TriggerTile{{++m_lastId}, type, data}).id;
}

void TriggerLayer::move(TriggerTileId tile, Cell from, Cell to)
{
    const auto stack = m_stacks.find(from);
    if (stack == m_stacks.end())
        return;
    const auto found = std::ranges::find(stack->second.dynamic, tile, &TriggerTile::id);
    if (found == stack->second.dynamic.end())
        return;
    const TriggerTile moved = *found;
    remove(tile, from);
    m_stacks[to].dynamic.push_back(moved);
}

void TriggerLayer::remove(TriggerTileId tile, Cell cell)
{
    Stack& stack = m_stacks[cell];
    if (stack.fixed && stack.fixed->id == tile)
        stack.fixed.reset();
    std::erase_if(stack.dynamic, [&](const TriggerTile& other) { return other.id == tile; });
    if (stack == Stack{})
        m_stacks.erase(cell);
}

std::vector<TriggerTile> TriggerLayer::tilesAt(Cell cell) const
{
    const auto stack = m_stacks.find(cell);
    if (stack == m_stacks.end())
        return {};
    std::vector<TriggerTile> tiles = stack->second.dynamic;
    if (stack->second.fixed)
        tiles.insert(tiles.begin(), *stack->second.fixed);
    return tiles;
}

TriggerLayers triggerLayersOf(const Scenario& scenario)
{
    TriggerLayers layers;
    for (const Trigger& trigger : scenario.triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (!data || !trigger.enabled)
            continue;
        for (const TilePlace& place : data->places) {
            const Floor* floor = scenario.floors.find(place.floor);
            if (!floor || !floor->layers.contains(place.layer)
                || !floor->rect().contains(place.cell))
                continue;
            TriggerLayer& layer = layers[{place.floor, place.layer}];
            if (place.dynamic)
                layer.addDynamic(place.cell, data->type, trigger.id);
            else
                layer.setStatic(place.cell, data->type, trigger.id);
        }
    }
    return layers;
}

} // namespace sortie
