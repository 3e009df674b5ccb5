#include "core/world/map/overlays.h"

#include "core/rules/figures.h"
#include "core/world/actions.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

QByteArray contentsOfCrate(const World& world, const OverlayType& crate)
{
    const Figures general(world.rules->figures, "General");
    const bool steel = crate.key == u"SCRATE";
    const QByteArray* contents = general.text(steel                       ? "SilverCrate"
                                              : crate.land == Land::Water ? "WaterCrate"
                                                                          : "WoodCrate");
    return contents ? contents->toLower() : QByteArray(steel ? "healbase" : "money");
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
    world.ground.refresh(*world.rules, world.floor, {cell.x, cell.y, 1, 1});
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
    if (++world.overlayLevels.edit(cell) >= wall->stages)
        removeWall(world, cell);
}

void removeWall(World& world, Cell cell)
{
    setOverlay(world, cell, nullptr);
    forgetTargetsIn(world, {cell.x, cell.y, 1, 1});
}

void openCrate(Sim sim, Entity& finder)
{
    World& world = sim.world;
    const OverlayType* crate = overlayAt(world, finder.cell());
    if (!crate || crate->kind != OverlayKind::Crate)
        return;
    setOverlay(world, finder.cell(), nullptr);
    const QByteArray contents = contentsOfCrate(world, *crate);
    if (contents == "healbase") {
        for (Entity& entity : world.entities) {
            if (entity.house == finder.house && entity.is(ObjectKind::Building))
                setHealth(sim, entity, entity.type->strength);
        }
    } else if (contents == "reveal") {
        revealAll(sim);
    } else if (contents == "icbm" || contents == "parabomb" || contents == "sonar") {
        const Special special = contents == "icbm"    ? Special::Nuke
                                : contents == "sonar" ? Special::Sonar
                                                      : Special::ParaBomb;
        grantSpecial(sim, finder.house, special, true);
    } else {
        earn(world.house(finder.house), generalFigure(world, "SoloCrateMoney", 2000));
    }
}

void forgetTargetsIn(World& world, CellRect cells)
{
    for (Entity& entity : world.entities) {
        if (entity.target.cell && cells.contains(*entity.target.cell))
            entity.target = {};
    }
}

} // namespace sortie
