#include "core/world/map/nearby.h"

#include "core/world/map/claims.h"
#include "core/world/map/occupancy.h"

namespace sortie {

Footing footingOf(const World& world, const Entity& mover)
{
    return {mover.type->locomotion, zoneFor(world, mover, mover.cell()),
            factsOf(world, mover).zone};
}

bool isClearFor(const World& world, Cell cell, const Footing& footing)
{
    if (footing.locomotion == Locomotion::Winged)
        return true;
    if (footing.zone && footing.zone != world.ground.zoneAt(cell, footing.zoneKind))
        return false;
    const bool crossesWall = footing.zoneKind != ZoneKind::Water
                             && world.ground.at(cell).land == Land::Wall
                             && world.ground.zoneAt(cell, footing.zoneKind) != noZone;
    if (!crossesWall && !world.ground.isPassable(cell, footing.locomotion))
        return false;
    if (!world.has(Feature::HabitsOfMoving))
        return isVacant(world, cell);
    bool clear = world.occupants.at(cell).building == noEntity && !isClaimed(world, cell);
    // The game asks only for claims, so it overlooks a parked vehicle that has lost its own.
    forEachUnitIn(world, cell,
                  [&](const Entity& unit) { clear &= !unit.is(ObjectKind::Aircraft); });
    return clear;
}

std::optional<Cell> nearbyCell(const World& world, Cell centre, const Footing& footing, int shift)
{
    std::array<Cell, 10> found;
    size_t count = 0;
    const CellRect bounds = world.bounds();
    const auto consider = [&](int dx, int dy) {
        const Cell cell = centre.moved(dx, dy);
        if (count < found.size() && bounds.contains(cell) && isClearFor(world, cell, footing))
            found[count++] = cell;
    };
    const int reach = std::max(world.floor.width, world.floor.height);
    for (int radius = 0; radius < reach && count == 0; ++radius) {
        // Rows and then columns, so that the corners count twice.
        for (int along = -radius; along <= radius; ++along) {
            consider(along, -radius);
            consider(along, radius);
        }
        for (int along = -radius; along <= radius; ++along) {
            consider(-radius, along);
            consider(radius, along);
        }
    }
    if (count == 0)
        return std::nullopt;
    return found[static_cast<size_t>(world.frame + shift) % count];
}

} // namespace sortie
