#include "core/world/map/overlays.h"

#include "core/rules/figures.h"
#include "core/world/actions.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

constexpr int fullOre = 12;

bool isMineral(const OverlayType* overlay)
{
    return overlay && (overlay->kind == OverlayKind::Ore || overlay->kind == OverlayKind::Gems);
}

std::uint8_t loadsAtStart(const World& world, Cell cell, OverlayKind kind)
{
    constexpr std::array<std::uint8_t, 9> ore{1, 2, 4, 5, 7, 8, 9, 11, 12};
    constexpr std::array<std::uint8_t, 9> gems{1, 1, 1, 2, 2, 2, 3, 3, 3};
    size_t neighbours = 0;
    for (int direction = 0; direction < 8; ++direction)
        neighbours += isMineral(overlayAt(world, neighbourOf(cell, direction))) ? 1 : 0;
    return kind == OverlayKind::Ore ? ore[neighbours] : gems[neighbours];
}

void spreadOre(World& world, Cell cell, const OverlayType& ore)
{
    const Cell next = neighbourOf(cell, world.random.between(0, 7));
    const Ground::Patch& patch = world.ground.at(next);
    if (world.bounds().contains(next) && patch.land == Land::Clear && !overlayAt(world, next)
        && patch.obstacle == Ground::Obstacle::None && isVacant(world, next))
        setOverlay(world, next, &ore);
}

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
    world.overlayLevels.edit(cell) = crate ? crateMark : isMineral(overlay) ? 1 : 0;
    world.ground.refresh(*world.rules, world.floor, {cell.x, cell.y, 1, 1});
}

void prepareOverlays(World& world)
{
    if (!world.has(Feature::Templates))
        return;
    world.bounds().forEachCell([&](Cell cell) {
        const OverlayType* overlay = overlayAt(world, cell);
        if (isMineral(overlay))
            world.overlayLevels.edit(cell) = loadsAtStart(world, cell, overlay->kind);
        else if (overlay && overlay->kind == OverlayKind::Crate)
            setOverlay(world, cell, world.scenario->settings.multiplayer ? nullptr : overlay);
    });
}

void scoopOre(World& world, Entity& harvester)
{
    const Cell cell = harvester.cell();
    const OverlayType* overlay = overlayAt(world, cell);
    if (!isMineral(overlay))
        return;
    const bool gems = overlay->kind == OverlayKind::Gems;
    const int loads = std::min(gems ? 4 : 1, world.tuning->bailCount - harvester.oreLoads);
    harvester.oreLoads += loads;
    harvester.oreValue +=
        loads
        * (gems ? generalFigure(world, "GemValue", 50) : generalFigure(world, "GoldValue", 25));
    if (world.overlayLevels.at(cell) > 1)
        --world.overlayLevels.edit(cell);
    else
        setOverlay(world, cell, nullptr);
}

void growOre(World& world)
{
    const CellRect bounds = world.bounds();
    if (!world.has(Feature::Templates) || bounds.isEmpty())
        return;
    // One row at a time, so that the whole map is passed once in each period.
    const int interval = std::max(1, world.tuning->oreGrowthFrames / bounds.height);
    if (world.frame % interval != 0)
        return;
    const int row = bounds.y + world.frame / interval % bounds.height;
    CellRect{bounds.x, row, bounds.width, 1}.forEachCell([&](Cell cell) {
        if (!hasOre(world, cell) || !world.random.chance(25))
            return;
        const OverlayType* overlay = overlayAt(world, cell);
        if (!overlay || overlay->kind != OverlayKind::Ore)
            return;
        if (world.overlayLevels.at(cell) < fullOre && generalSwitch(world, "OreGrows", true))
            ++world.overlayLevels.edit(cell);
        if (world.overlayLevels.at(cell) > fullOre / 2 && generalSwitch(world, "OreSpreads", true))
            spreadOre(world, cell, *overlay);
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
