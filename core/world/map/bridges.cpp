#include "core/world/actions.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/survey.h"

namespace sortie {
namespace {

Tile terrainTileAt(const World& world, Cell cell)
{
    const Layer* layer =
        world.has(Feature::Templates) ? world.floor.layers.find(terrainLayer) : nullptr;
    return layer ? layer->tiles.at(cell) : Tile{};
}

/// Turns the piece with that top-left cell into another of its size. Answers the cells of both.
std::vector<Cell> replacePiece(World& world, Cell corner, std::uint16_t piece, std::uint16_t next)
{
    const TileSet& set = *world.rules->findTileSet(piece);
    const CellRect box{corner.x, corner.y, set.width, set.height};
    std::vector<Cell> parts;
    TileGrid& tiles = world.floor.layers.edit(terrainLayer).tiles;
    box.forEachCell([&](Cell part) {
        if (tiles.at(part).set != piece)
            return;
        tiles.set(part, {next, tiles.at(part).index});
        parts.push_back(part);
    });
    world.ground.refresh(*world.rules, world.floor, box);
    return parts;
}

} // namespace

int countBridges(const Floor& floor, const Rules& rules)
{
    constexpr int countedIcon = 6; // The game's figure.
    const BridgeStages stages = bridgeStagesOf(rules);
    const Layer* layer = floor.layers.find(terrainLayer);
    int count = 0;
    for (int y = 0; layer && y < layer->tiles.height(); ++y) {
        for (const Tile tile : layer->tiles.row(y)) {
            const auto stage = tile.index == countedIcon ? stages.find(tile.set) : stages.end();
            count += stage != stages.end() && stage->second.counted ? 1 : 0;
        }
    }
    return count;
}

bool isBridge(const World& world, Cell cell)
{
    return world.tuning->combat.bridges.contains(terrainTileAt(world, cell).set);
}

void damageBridge(Sim sim, Cell cell)
{
    World& world = sim.world;
    if (!isBridge(world, cell) || !world.bounds().contains(cell))
        return;
    const Tile tile = terrainTileAt(world, cell);
    const BridgeStage& stage = world.tuning->combat.bridges.at(tile.set);
    const int width = world.rules->findTileSet(tile.set)->width;
    const Cell corner = cell.moved(-(tile.index % width), -(tile.index / width));
    const std::vector<Cell> parts = replacePiece(world, corner, tile.set, stage.next);
    addEffect(world, Effect::Kind::Explosion, centreOf(cell), 2 * cellSpan, 20);
    if (!stage.falls)
        return;
    for (const BridgeSpread& spread : stage.spreads) {
        const Cell neighbour = corner.moved(spread.offset.x, spread.offset.y);
        if (terrainTileAt(world, neighbour).set == spread.piece)
            replacePiece(world, neighbour, spread.piece, spread.next);
    }
    if (stage.counted) {
        --world.bridges;
        sim.listener.bridgeFell();
    }
    for (const Cell part : parts) {
        forgetTargetsIn(world, rectOf(part));
        for (Entity* unit : unitsIn(world, part))
            kill(sim, *unit);
    }
}

} // namespace sortie
