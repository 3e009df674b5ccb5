#include "core/world/houses/sites.h"

#include "core/world/commands.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

constexpr int adjoiningCells = 2; ///< The game's: what Adjacent=1 allows.

CellRect apronAt(const ObjectType& type, Cell corner)
{
    return type.apron ? CellRect{corner.x, corner.y + type.height - 1, type.width, 2} : CellRect{};
}

/// Whether `holds` is true of every cell of the building and of its apron.
template <class Test>
bool isTrueOfSite(const ObjectType& type, Cell corner, Test&& holds)
{
    bool all = std::ranges::all_of(
        type.footprint, [&](Cell offset) { return holds(corner.moved(offset.x, offset.y)); });
    apronAt(type, corner).forEachCell([&](Cell cell) { all = all && holds(cell); });
    return all;
}

bool isStoodOn(const World& world, Cell cell, EntityId except)
{
    bool taken = buildingAt(world, cell) != nullptr;
    forEachUnitIn(world, cell, [&](const Entity& unit) { taken |= unit.id != except; });
    return taken;
}

bool bearsBuilding(const World& world, const ObjectType& type, Cell cell)
{
    const Ground::Patch& patch = world.ground.at(cell);
    const Plot& plot = world.economy.plots.at(cell);
    if (!world.bounds().contains(cell) || patch.obstacle != Ground::Obstacle::None || plot.paved
        || plot.apronOf != noEntity || overlayAt(world, cell))
        return false;
    if (type.has(Trait::OnWater))
        return world.ground.isPassable(cell, Locomotion::Float);
    return world.rules->lands[static_cast<size_t>(patch.land)].buildable && !isBridge(world, cell);
}

bool extendsBase(const Entity* building, HouseId house)
{
    return building && building->house == house && building->has(Trait::BaseNormal);
}

bool adjoinsBase(const World& world, HouseId house, const ObjectType& type, Cell cell)
{
    bool adjoins = false;
    rectOf(cell).grown(adjoiningCells).forEachCell([&](Cell other) {
        const Plot& plot = world.economy.plots.at(other);
        adjoins |= extendsBase(buildingAt(world, other), house)
                   || extendsBase(world.entities.find(plot.apronOf), house)
                   || (type.has(Trait::Wall) && plot.wallOwner == house
                       && world.ground.at(other).land == Land::Wall);
    });
    return adjoins;
}

std::optional<HouseId> nearestOwner(const std::vector<const Entity*>& buildings, Cell cell)
{
    const auto nearest = std::ranges::min_element(buildings, {}, [&](const Entity* building) {
        return distanceBetween(building->centre(), centreOf(cell));
    });
    return nearest == buildings.end() ? std::nullopt : std::optional((*nearest)->house);
}

} // namespace

void preparePlots(World& world)
{
    Grid<Plot>& plots = world.economy.plots;
    for (const PlacedObject& object : world.scenario->objects) {
        const ObjectType* type =
            object.floor == world.floor.id ? world.rules->findType(object.type) : nullptr;
        if (!type || !type->has(Trait::Bib))
            continue;
        CellRect{object.cell().x, object.cell().y, type->width, type->height}
            .intersected(plots.rect())
            .forEachCell([&](Cell cell) { plots.edit(cell).paved = true; });
    }
    std::vector<const Entity*> buildings;
    for (const Entity& entity : world.entities) {
        if (entity.is(ObjectKind::Building))
            buildings.push_back(&entity);
    }
    plots.rect().forEachCell([&](Cell cell) {
        if (world.ground.at(cell).land == Land::Wall && !plots.at(cell).wallOwner)
            plots.edit(cell).wallOwner = nearestOwner(buildings, cell);
    });
}

void layApron(World& world, const Entity& building)
{
    Grid<Plot>& plots = world.economy.plots;
    apronAt(*building.type, building.cell()).intersected(plots.rect()).forEachCell([&](Cell cell) {
        plots.edit(cell).apronOf = building.id;
    });
}

void liftApron(World& world, const Entity& building)
{
    Grid<Plot>& plots = world.economy.plots;
    apronAt(*building.type, building.cell()).forEachCell([&](Cell cell) {
        if (plots.at(cell).apronOf == building.id) {
            plots.edit(cell).apronOf = noEntity;
            plots.edit(cell).paved = false;
        }
    });
}

bool isClearToBuild(const World& world, const ObjectType& type, Cell corner, EntityId builder)
{
    return isTrueOfSite(type, corner, [&](Cell cell) {
        return !isStoodOn(world, cell, builder) && bearsBuilding(world, type, cell);
    });
}

bool isNearBase(const World& world, HouseId house, const ObjectType& type, Cell corner)
{
    if (type.adjacent == 1) {
        return !isTrueOfSite(type, corner,
                             [&](Cell cell) { return !adjoinsBase(world, house, type, cell); });
    }
    return type.adjacent > 1 && std::ranges::any_of(world.entities, [&](const Entity& other) {
               const int gap = distanceBetween(other.centre(), centreOf(corner)) / cellSpan
                               - (other.type->width + other.type->height) / 2;
               return other.is(ObjectKind::Building) && other.isShown()
                      && extendsBase(&other, house) && gap <= type.adjacent;
           });
}

bool clearSite(World& world, HouseId house, const ObjectType& type, Cell corner, EntityId builder)
{
    bool taken = false;
    isTrueOfSite(type, corner, [&](Cell cell) {
        taken |= isStoodOn(world, cell, builder);
        const auto isIdleFriend = [&](const Entity* unit) {
            return unit->id != builder && world.house(unit->house).isAlliedTo(house)
                   && !unit->motion.destination;
        };
        if (std::ranges::any_of(unitsIn(world, cell), isIdleFriend))
            scatterFrom(world, cell, {.forced = true});
        return true;
    });
    return taken;
}

bool canPlace(const World& world, HouseId house, const ObjectType& type, Cell cell)
{
    const bool seen = world.isRevealed(cell) || world.scenario->settings.multiplayer
                      || !world.hasHouse(house) || !world.house(house).playerControl;
    return seen && isClearToBuild(world, type, cell) && isNearBase(world, house, type, cell);
}

} // namespace sortie
