#pragma once

#include "core/world/compass.h"
#include "core/world/tuning.h"

namespace sortie {

inline constexpr int infantryPerCell = 5;

/// Enters it in the books of its cell, or of its footprint. StarCraft keeps no such books.
void occupy(World& world, Entity& entity);
void vacate(World& world, Entity& entity);
void moveBerth(World& world, Entity& unit, Cell cell);

/// As in the game, whoever has moved last is met first in its cell.
void listFirst(World& world, Entity& unit);

inline bool isFlying(const Entity& entity)
{
    return entity.altitude > 0 && entity.is(ObjectKind::Aircraft);
}

/// Calls `visit` for each unit on the ground that holds the cell. It must not move them.
template <class AnyWorld, class Visit>
void forEachUnitIn(AnyWorld& world, Cell cell, Visit&& visit)
{
    for (EntityId id = world.occupants.at(cell).firstUnit; id != noEntity;) {
        auto& unit = *world.entities.find(id);
        id = unit.motion.nextInCell;
        if (!isFlying(unit))
            visit(unit);
    }
}

/// Calls `visit` for every entity of the masked houses within `reach` cells, and some beyond.
template <class AnyWorld, class Visit>
void forEachNear(AnyWorld& world, Cell centre, int reach, std::uint32_t houses, Visit&& visit)
{
    const int left = std::max(0, centre.x - reach) / Sector::size;
    const int top = std::max(0, centre.y - reach) / Sector::size;
    const CellRect sectors{left, top, (centre.x + reach) / Sector::size - left + 1,
                           (centre.y + reach) / Sector::size - top + 1};
    sectors.intersected(world.sectors.rect()).forEachCell([&](Cell place) {
        const Sector& sector = world.sectors.at(place);
        if ((sector.houses & houses) == 0)
            return;
        for (EntityId id = sector.first; id != noEntity;) {
            auto& entity = *world.entities.find(id);
            id = entity.motion.nextInSector;
            if ((houses >> entity.house.value & 1U) != 0)
                visit(entity);
        }
    });
}

/// The units on the ground that hold the cell, for a caller that will move or hurt them.
std::vector<Entity*> unitsIn(World& world, Cell cell);

inline Entity* buildingAt(World& world, Cell cell)
{
    return world.entities.find(world.occupants.at(cell).building);
}

inline const Entity* buildingAt(const World& world, Cell cell)
{
    return world.entities.find(world.occupants.at(cell).building);
}

/// No building, no unit on the ground, and none about to arrive.
bool isVacant(const World& world, Cell cell);

Passage passageFor(const World& world, const Entity& mover, Cell cell);
bool mayLeaveMap(const World& world, const Entity& mover);
bool canCrush(const World& world, const Entity& crusher, const Entity& other);

/// Where a unit of that type would stand in the cell: for infantry, the free spot nearest `wish`.
Point standingPoint(const World& world, const ObjectType& type, Cell cell, Point wish);

/// A cell inside the bounds that `accepts`, from the nearest ring that has one. `pick` chooses
/// among those of that ring.
template <class Accepts>
std::optional<Cell> nearestCell(const World& world, Cell centre, int reach, int pick,
                                Accepts&& accepts)
{
    std::array<Cell, 10> found;
    size_t count = 0;
    for (int radius = 0; radius <= reach && count == 0; ++radius) {
        for (int dy = -radius; dy <= radius; ++dy) {
            const int stride = dy == -radius || dy == radius ? 1 : 2 * radius;
            for (int dx = -radius; dx <= radius && count < found.size(); dx += stride) {
                const Cell cell = centre.moved(dx, dy);
                if (world.bounds().contains(cell) && accepts(cell))
                    found[count++] = cell;
            }
        }
    }
    return count == 0 ? std::nullopt : std::optional(found[static_cast<size_t>(pick) % count]);
}

inline ZoneId zoneFor(const World& world, const Entity& mover, Cell cell)
{
    return world.ground.zoneAt(cell, factsOf(world, mover).zone);
}

/// An empty cell near `centre` that the mover can reach.
std::optional<Cell> openCellNear(const World& world, const Entity& mover, Cell centre, int reach);

} // namespace sortie
