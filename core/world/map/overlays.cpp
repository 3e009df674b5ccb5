#include "core/world/map/overlays.h"

#include "core/world/map/occupancy.h"

namespace sortie {
namespace {

bool standsAlone(const World& world, Cell cell)
{
    bool alone = true;
    for (int direction = 0; direction < 8; direction += 2)
        alone &= overlayAt(world, neighbourOf(cell, direction)) != overlayAt(world, cell);
    return alone;
}

} // namespace

const OverlayType* overlayAt(const World& world, Cell cell)
{
    const Layer* layer =
        world.has(Feature::Templates) ? world.floor.layers.find(overlayLayer) : nullptr;
    const Tile tile = layer ? layer->tiles.at(cell) : Tile{};
    return tile.isEmpty() ? nullptr : world.rules->findOverlay(tile.set);
}

void setOverlay(World& world, Cell cell, const OverlayType* overlay)
{
    if (!world.floor.layers.contains(overlayLayer) || !world.overlayLevels.contains(cell))
        return;
    world.floor.layers.edit(overlayLayer).tiles.set(cell, overlay ? Tile{overlay->id} : Tile{});
    const bool crate = overlay && overlay->kind == OverlayKind::Crate;
    world.overlayLevels.edit(cell) = crate ? crateMark : 0;
    world.ground.refresh(*world.rules, world.floor, rectOf(cell));
}

void prepareOverlays(World& world)
{
    if (!world.has(Feature::Templates))
        return;
    world.bounds().forEachCell([&](Cell cell) {
        const OverlayType* overlay = overlayAt(world, cell);
        if (overlay && overlay->kind == OverlayKind::Crate)
            setOverlay(world, cell, world.scenario->settings.multiplayer ? nullptr : overlay);
    });
}

void damageWall(World& world, Cell cell, int damage, const Warhead& warhead)
{
    if (world.ground.at(cell).land != Land::Wall)
        return;
    const OverlayType* wall = overlayAt(world, cell);
    if (!wall || !(warhead.hurtsWalls || (warhead.hurtsWood && wall->wooden)))
        return;
    if (damage < wall->stageStrength && world.random.between(0, wall->stageStrength) >= damage)
        return;
    // A piece that joins no other has one stage fewer.
    if (++world.overlayLevels.edit(cell) >= wall->stages - (standsAlone(world, cell) ? 1 : 0))
        removeWall(world, cell);
}

void removeWall(World& world, Cell cell)
{
    setOverlay(world, cell, nullptr);
    forgetTargetsIn(world, rectOf(cell));
}

bool isHighWall(const World& world, Cell cell)
{
    const OverlayType* wall =
        world.ground.at(cell).land == Land::Wall ? overlayAt(world, cell) : nullptr;
    const auto& high = world.tuning->combat.highWalls;
    return wall && std::ranges::find(high, wall->id) != high.end();
}

void forgetTargetsIn(World& world, CellRect cells)
{
    for (Entity& entity : world.entities) {
        if (entity.target.cell && cells.contains(*entity.target.cell))
            entity.target = {};
    }
}

} // namespace sortie
