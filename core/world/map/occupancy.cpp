#include "core/world/map/occupancy.h"

#include "core/world/map/overlays.h"
#include "core/world/teams/script.h"

namespace sortie {
namespace {

constexpr int infantryPerCell = 5;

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

void markFootprint(World& world, const Entity& building, bool held)
{
    for (const Cell offset : building.type->footprint) {
        const Cell cell = building.cell().moved(offset.x, offset.y);
        if (world.occupants.contains(cell)
            && (held || world.occupants.at(cell).building == building.id))
            world.occupants.edit(cell).building = held ? building.id : noEntity;
    }
}

Passage passageOverWall(const World& world, const Entity& mover, Cell cell)
{
    const Ground::Obstacle obstacle = world.ground.at(cell).obstacle;
    if (obstacle != Ground::Obstacle::Wall && obstacle != Ground::Obstacle::CrushableWall)
        return Passage::Closed;
    if (obstacle == Ground::Obstacle::CrushableWall && mover.has(Trait::Crusher))
        return Passage::Open;
    return factsOf(world, mover).zone == ZoneKind::Destroyer ? Passage::Destroyable
                                                             : Passage::Closed;
}

Passage passageThroughEnemy(const World& world, const Entity& mover)
{
    const TypeFacts& facts = factsOf(world, mover);
    return facts.hitsGround && !facts.heals ? Passage::Destroyable : Passage::Closed;
}

Passage passageThroughBuilding(const World& world, const Entity& mover, const Entity& building)
{
    const bool friendly = world.house(mover.house).isAlliedTo(building.house);
    if (building.id == mover.mind.partner && mover.order != Order::Attack)
        return Passage::Open;
    if (building.has(Trait::Mine))
        return friendly && world.tuning->mineAware ? Passage::Closed : Passage::Open;
    return friendly || mover.has(Trait::Dog) ? Passage::Closed : passageThroughEnemy(world, mover);
}

Passage passageThroughUnits(const World& world, const Entity& mover, Cell cell)
{
    const House& house = world.house(mover.house);
    Passage worst = Passage::Open;
    int soldiers = 0;
    forEachUnitIn(world, cell, [&](const Entity& other) {
        if (&other == &mover)
            return;
        const bool soldier = other.is(ObjectKind::Infantry);
        Passage passage = other.isMoving() ? Passage::Traffic : Passage::Friend;
        if (!house.isAlliedTo(other.house) && soldier && mover.has(Trait::Crusher))
            passage = Passage::Open;
        else if (!house.isAlliedTo(other.house) && !other.isCloaked() && !other.has(Trait::Spy))
            passage = passageThroughEnemy(world, mover);
        else if (soldier && mover.is(ObjectKind::Infantry) && ++soldiers < infantryPerCell)
            passage = Passage::Open;
        worst = std::max(worst, passage);
    });
    return worst;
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
}

void vacate(World& world, Entity& entity)
{
    if (!std::exchange(entity.motion.listed, false))
        return;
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

std::vector<Entity*> unitsIn(World& world, Cell cell)
{
    std::vector<Entity*> units;
    forEachUnitIn(world, cell, [&](Entity& unit) { units.push_back(&unit); });
    return units;
}

bool isVacant(const World& world, Cell cell)
{
    bool vacant = world.occupants.at(cell).building == noEntity;
    forEachUnitIn(world, cell, [&](const Entity&) { vacant = false; });
    return vacant;
}

bool mayLeaveMap(const World& world, const Entity& mover)
{
    return mover.loaner || mover.order == Order::Retreat || isLeavingWithTeam(world, mover);
}

Passage passageFor(const World& world, const Entity& mover, Cell cell)
{
    if (!world.bounds().contains(cell)) {
        if (!world.occupants.contains(cell))
            return Passage::Closed;
        if (mover.hasBeenInside ? !mayLeaveMap(world, mover) : !mover.is(ObjectKind::Vehicle))
            return Passage::Closed;
    }
    const Occupants& occupants = world.occupants.at(cell);
    Passage passage = Passage::Open;
    if (!world.ground.isPassable(cell, mover.type->locomotion))
        passage = passageOverWall(world, mover, cell);
    else if (world.overlayLevels.at(cell) == crateMark && !world.house(mover.house).playerControl)
        passage = Passage::Closed;
    if (occupants.building != noEntity) {
        const Passage through = passageThroughBuilding(world, mover, *buildingAt(world, cell));
        passage = occupants.building == mover.mind.partner ? through : std::max(passage, through);
    }
    if (occupants.firstUnit != noEntity && passage != Passage::Closed)
        passage = std::max(passage, passageThroughUnits(world, mover, cell));
    return passage;
}

Point standingPoint(const World& world, const ObjectType& type, Cell cell, Point wish)
{
    if (type.kind != ObjectKind::Infantry)
        return centreOf(cell);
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
