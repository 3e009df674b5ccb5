#include "core/world/map/occupancy.h"

#include "core/world/map/claims.h"

namespace sortie {
namespace {

Cell clampedToFloor(const World& world, Cell cell)
{
    return {std::clamp(cell.x, 0, world.floor.width - 1),
            std::clamp(cell.y, 0, world.floor.height - 1)};
}

Cell sectorOf(Cell cell)
{
    return {cell.x / Sector::size, cell.y / Sector::size};
}

void joinSector(World& world, Entity& entity)
{
    Sector& sector = world.sectors.edit(sectorOf(entity.motion.berth));
    entity.motion.nextInSector = sector.first;
    sector.first = entity.id;
    sector.houses |= 1U << entity.house.value;
}

void leaveSector(World& world, Entity& entity)
{
    Sector& sector = world.sectors.edit(sectorOf(entity.motion.berth));
    sector.houses = 0;
    for (EntityId* link = &sector.first; *link != noEntity;) {
        Entity& other = *world.entities.find(*link);
        if (&other == &entity) {
            *link = std::exchange(entity.motion.nextInSector, noEntity);
        } else {
            sector.houses |= 1U << other.house.value;
            link = &other.motion.nextInSector;
        }
    }
}

void joinCell(World& world, Entity& unit)
{
    unit.motion.nextInCell =
        std::exchange(world.occupants.edit(unit.motion.berth).firstUnit, unit.id);
}

void leaveCell(World& world, Entity& unit)
{
    EntityId* link = &world.occupants.edit(unit.motion.berth).firstUnit;
    while (*link != unit.id)
        link = &world.entities.find(*link)->motion.nextInCell;
    *link = std::exchange(unit.motion.nextInCell, noEntity);
}

bool drives(const Entity& entity)
{
    return entity.is(ObjectKind::Vehicle) || entity.is(ObjectKind::Ship);
}

void markFootprint(World& world, const Entity& building, bool held)
{
    for (const Cell offset : building.type->footprint) {
        const Cell cell = building.cell().moved(offset.x, offset.y);
        if (world.occupants.contains(cell)
            && (held || world.occupants.at(cell).building == building.id))
            world.occupants.edit(cell).building = held ? building.id : noEntity;
    }
}

} // namespace

void occupy(World& world, Entity& entity)
{
    entity.motion.berth = clampedToFloor(world, cellOf(entity.centre()));
    if (!world.has(Feature::Combat))
        return;
    entity.motion.listed = true;
    joinSector(world, entity);
    if (entity.is(ObjectKind::Building))
        markFootprint(world, entity, true);
    else
        joinCell(world, entity);
    if (entity.is(ObjectKind::Infantry))
        claimSpot(world, entity, entity.position);
    else if (drives(entity))
        claimBerth(world, entity);
}

void vacate(World& world, Entity& entity)
{
    if (!std::exchange(entity.motion.listed, false))
        return;
    releaseClaims(world, entity);
    Motion& motion = entity.motion;
    if (drives(entity))
        eraseVehicleClaim(world, motion.berth);
    motion.leg.reset();
    motion.heading.reset();
    motion.quarry = noEntity;
    motion.runSteps = 0;
    leaveSector(world, entity);
    if (entity.is(ObjectKind::Building))
        markFootprint(world, entity, false);
    else
        leaveCell(world, entity);
}

void moveBerth(World& world, Entity& unit, Cell cell)
{
    const Cell berth = clampedToFloor(world, cell);
    if (berth == unit.motion.berth || !unit.motion.listed)
        return;
    const bool changesSector = sectorOf(berth) != sectorOf(unit.motion.berth);
    leaveCell(world, unit);
    if (changesSector)
        leaveSector(world, unit);
    unit.motion.berth = berth;
    joinCell(world, unit);
    if (changesSector)
        joinSector(world, unit);
}

void listFirst(World& world, Entity& unit)
{
    if (unit.motion.listed && world.occupants.at(unit.motion.berth).firstUnit != unit.id) {
        leaveCell(world, unit);
        joinCell(world, unit);
    }
}

std::vector<Entity*> unitsIn(World& world, Cell cell)
{
    std::vector<Entity*> units;
    forEachUnitIn(world, cell, [&](Entity& unit) { units.push_back(&unit); });
    return units;
}

bool isVacant(const World& world, Cell cell)
{
    bool vacant = world.occupants.at(cell).building == noEntity && !isClaimed(world, cell);
    forEachUnitIn(world, cell, [&](const Entity&) { vacant = false; });
    return vacant;
}

Point standingPoint(const World& world, const ObjectType& type, Cell cell, Point wish)
{
    if (type.kind != ObjectKind::Infantry)
        return centreOf(cell);
    if (world.has(Feature::HabitsOfMoving))
        return freeSpotIn(world, cell, wish).value_or(centreOf(cell));
    std::array<bool, infantryPerCell> taken{};
    forEachUnitIn(world, cell, [&](const Entity& other) {
        taken[static_cast<size_t>(spotOf(other.motion.stepEnd.value_or(other.position)))] = true;
    });
    std::optional<Point> best;
    for (size_t spot = 0; spot < taken.size(); ++spot) {
        const Point point = pointOf(cell, static_cast<Spot>(spot));
        if (!taken[spot] && (!best || distanceBetween(point, wish) < distanceBetween(*best, wish)))
            best = point;
    }
    return best.value_or(centreOf(cell));
}

std::optional<Cell> openCellNear(const World& world, const Entity& mover, Cell centre, int reach)
{
    const ZoneId zone = zoneFor(world, mover, mover.cell());
    return nearestCell(world, centre, reach, world.frame, [&](Cell cell) {
        return (zone == noZone || zoneFor(world, mover, cell) == zone)
               && world.ground.isPassable(cell, mover.type->locomotion) && isVacant(world, cell);
    });
}

} // namespace sortie
