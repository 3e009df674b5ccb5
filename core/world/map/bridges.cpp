#include "core/world/actions.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/survey.h"

namespace sortie {
namespace {

struct BridgeStage {
    std::uint16_t piece = 0;
    std::uint16_t next = 0;
    bool counted = false; ///< By the All Bridges Destroyed event.
    bool falls = false;
};

constexpr BridgeStage bridgeStages[] = {
    {131, 378, true, false},  {378, 132, true, true},  {133, 379, true, false},
    {379, 134, true, true},   {235, 236, true, false}, {236, 237, true, true},
    {238, 239, false, false}, {239, 240, false, true}, {241, 242, false, false},
    {242, 243, false, true},
};

const BridgeStage* bridgeStageOf(Tile tile)
{
    const auto* found = std::ranges::find(bridgeStages, tile.set, &BridgeStage::piece);
    return found == std::end(bridgeStages) ? nullptr : found;
}

Tile terrainTileAt(const World& world, Cell cell)
{
    const Layer* layer =
        world.has(Feature::Templates) ? world.floor.layers.find(terrainLayer) : nullptr;
    return layer ? layer->tiles.at(cell) : Tile{};
}

} // namespace

int countBridges(const Floor& floor)
{
    constexpr int countedIcon = 6;
    const Layer* layer = floor.layers.find(terrainLayer);
    int count = 0;
    for (int y = 0; layer && y < layer->tiles.height(); ++y) {
        for (const Tile tile : layer->tiles.row(y)) {
            const BridgeStage* stage = tile.index == countedIcon ? bridgeStageOf(tile) : nullptr;
            count += stage && stage->counted ? 1 : 0;
        }
    }
    return count;
}

bool isBridge(const World& world, Cell cell)
{
    return bridgeStageOf(terrainTileAt(world, cell)) != nullptr;
}

void damageBridge(Sim sim, Cell cell)
{
    World& world = sim.world;
    const Tile tile = terrainTileAt(world, cell);
    const BridgeStage* stage = bridgeStageOf(tile);
    const TileSet* piece = world.rules->findTileSet(tile.set);
    if (!stage || !piece || !world.bounds().contains(cell))
        return;
    const CellRect box{cell.x - tile.index % piece->width, cell.y - tile.index / piece->width,
                       piece->width, piece->height};
    std::vector<Entity*> fallen;
    TileGrid& tiles = world.floor.layers.edit(terrainLayer).tiles;
    box.forEachCell([&](Cell part) {
        if (tiles.at(part).set != stage->piece)
            return;
        tiles.set(part, {stage->next, tiles.at(part).index});
        forEachUnitIn(world, part, [&](Entity& unit) { fallen.push_back(&unit); });
    });
    world.ground.refresh(*world.rules, world.floor, box);
    addEffect(world, Effect::Kind::Explosion, centreOf(cell), 2 * cellSpan, 20);
    if (!stage->falls)
        return;
    forgetTargetsIn(world, box);
    if (stage->counted) {
        --world.bridges;
        sim.listener.bridgeFell();
    }
    for (Entity* unit : fallen)
        kill(sim, *unit);
}

} // namespace sortie
