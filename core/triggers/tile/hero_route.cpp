#include "core/triggers/tile/hero_route.h"

#include "core/triggers/tile/trigger_layer.h"
#include "core/world/compass.h"
#include "core/world/objects.h"

#include <algorithm>
#include <deque>

namespace sortie {
namespace {

template <class IsOpen>
std::vector<Cell> searchWithoutDiagonals(CellRect map, Cell from, Cell goal, IsOpen isOpen)
{
    constexpr std::int8_t unseen = -1;
    std::vector<std::int8_t> cameBy(static_cast<size_t>(map.width) * map.height, unseen);
    const auto wayInto = [&](Cell cell) -> std::int8_t& {
        return cameBy[static_cast<size_t>(cell.y) * map.width + cell.x];
    };

    for (std::deque<Cell> open{from}; !open.empty() && wayInto(goal) == unseen; open.pop_front()) {
        for (std::int8_t direction = 0; direction < 8; direction += 2) {
            const Cell next = neighbourOf(open.front(), direction);
            if (next != from && map.contains(next) && wayInto(next) == unseen
                && (next == goal || isOpen(next))) {
                wayInto(next) = direction;
                open.push_back(next);
            }
        }
    }
    std::vector<Cell> route;
    for (Cell cell = goal; cell != from && wayInto(cell) != unseen;
         cell = neighbourOf(cell, wayInto(cell) + 4))
        route.push_back(cell);
    return route;
}

} // namespace

bool heroCanEnter(const World& world, const Entity& hero, Cell cell)
{
    if (!world.bounds().contains(cell) || !world.ground.isPassable(cell, hero.type->locomotion))
        return false;
    const EntityId there = entityAt(world, cell);
    return there == noEntity || there == hero.id;
}

std::vector<Cell> heroRoute(const World& world, const Entity& hero, const TriggerLayer& tiles,
                            Cell from, Cell goal)
{
    if (!world.floor.rect().contains(goal))
        return {};
    const auto search = [&](auto isAvoided) {
        return searchWithoutDiagonals(world.floor.rect(), from, goal, [&](Cell cell) {
            return heroCanEnter(world, hero, cell)
                   && std::ranges::none_of(tiles.tilesAt(cell), isAvoided, &TriggerTile::type);
        });
    };
    const auto route = search([](TileTriggerType type) { return type != TileTriggerType::Item; });
    return !route.empty()
               ? route
               : search([](TileTriggerType type) { return type == TileTriggerType::Stairs; });
}

} // namespace sortie
