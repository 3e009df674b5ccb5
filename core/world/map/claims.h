#pragma once

#include "core/world/world.h"

namespace sortie {

// With Red Alert's habits, a unit is listed in the cell that it is in, and claims the place that it
// is bound for. Without them nothing is claimed.

/// A soldier gives up his spot for the one under that point.
void claimSpot(World& world, Entity& soldier, Point point);

/// A vehicle or a ship claims the cell that it is in whenever it moves or tries to.
void claimBerth(World& world, const Entity& vehicle);

/// A vehicle claims the end of its leg, and the cell in the middle of a bend.
void claimWay(World& world, Entity& vehicle, Point end, std::optional<Cell> bend);
void releaseBend(World& world, Entity& vehicle);
void releaseClaims(World& world, Entity& unit);

/// As in the game, a vehicle that gives up a cell wipes out whoever's claim lies on it, even that
/// of one parked there.
void eraseVehicleClaim(World& world, Cell cell);

inline bool isClaimed(const World& world, Cell cell)
{
    const Claims& claims = world.traffic.claims.at(cell);
    return claims.vehicle != noEntity || claims.spots != 0;
}

/// The spot under a point of the cell, as the game divides a cell.
Spot spotUnder(Point point);

/// The spot under `wish` if it is free, or else the free one nearest to that.
std::optional<Point> freeSpotIn(const World& world, Cell cell, Point wish);

} // namespace sortie
