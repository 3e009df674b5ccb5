#include "core/world/map/claims.h"

#include "core/world/map/occupancy.h"

namespace sortie {
namespace {

/// Null where nothing is claimed.
Claims* claimsToEdit(World& world, Cell cell)
{
    if (!world.has(Feature::HabitsOfMoving) || !world.floor.rect().contains(cell))
        return nullptr;
    Grid<Claims>& claims = world.traffic.claims;
    if (claims.rect().isEmpty())
        claims = {world.floor.width, world.floor.height};
    return &claims.edit(cell);
}

unsigned bitOfSpot(Spot spot)
{
    return 1U << static_cast<unsigned>(spot);
}

} // namespace

void claimSpot(World& world, Entity& soldier, Point point)
{
    releaseClaims(world, soldier);
    if (Claims* claims = claimsToEdit(world, cellOf(point))) {
        claims->spots |= bitOfSpot(spotUnder(point));
        claims->soldiers = soldier.house;
        soldier.motion.claimedEnd = point;
    }
}

void claimBerth(World& world, const Entity& vehicle)
{
    const Motion& motion = vehicle.motion;
    if (!motion.listed || world.traffic.claims.at(motion.berth).vehicle == vehicle.id)
        return;
    if (Claims* claims = claimsToEdit(world, motion.berth))
        claims->vehicle = vehicle.id;
}

void claimWay(World& world, Entity& vehicle, Point end, std::optional<Cell> bend)
{
    releaseClaims(world, vehicle);
    vehicle.motion.claimedEnd = end;
    vehicle.motion.claimedBend = bend;
    for (const Cell cell : {cellOf(end), bend.value_or(cellOf(end))}) {
        if (Claims* claims = claimsToEdit(world, cell))
            claims->vehicle = vehicle.id;
    }
}

void releaseBend(World& world, Entity& vehicle)
{
    if (const auto bend = std::exchange(vehicle.motion.claimedBend, std::nullopt))
        eraseVehicleClaim(world, *bend);
}

void releaseClaims(World& world, Entity& unit)
{
    releaseBend(world, unit);
    const auto end = std::exchange(unit.motion.claimedEnd, std::nullopt);
    if (end && unit.is(ObjectKind::Infantry))
        world.traffic.claims.edit(cellOf(*end)).spots &= ~bitOfSpot(spotUnder(*end));
    else if (end)
        eraseVehicleClaim(world, cellOf(*end));
}

void eraseVehicleClaim(World& world, Cell cell)
{
    if (world.traffic.claims.at(cell).vehicle != noEntity)
        world.traffic.claims.edit(cell).vehicle = noEntity;
}

Spot spotUnder(Point point)
{
    constexpr int centreReach = 60; // The game's figure.
    const Point centre = centreOf(cellOf(point));
    if (distanceBetween(point, centre) < centreReach)
        return Spot::Centre;
    if (point.y > centre.y)
        return point.x > centre.x ? Spot::SouthEast : Spot::SouthWest;
    return point.x > centre.x ? Spot::NorthEast : Spot::NorthWest;
}

std::optional<Point> freeSpotIn(const World& world, Cell cell, Point wish)
{
    const Point wanted = pointOf(cell, spotUnder(wish));
    std::optional<Point> best;
    for (int number = 0; number < infantryPerCell; ++number) {
        const auto spot = static_cast<Spot>(number);
        const Point point = pointOf(cell, spot);
        if ((world.traffic.claims.at(cell).spots & bitOfSpot(spot)) == 0
            && (!best || distanceBetween(point, wanted) < distanceBetween(*best, wanted)))
            best = point;
    }
    return best;
}

} // namespace sortie
