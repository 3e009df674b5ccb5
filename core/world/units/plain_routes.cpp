#include "core/world/units/plain_routes.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/path_search.h"

namespace sortie {
namespace {

// All the costs and limits here are Sortie's own.

/// Units farther ahead than this will have moved on before they are met.
constexpr int trafficHorizon = 3;

int surchargeFor(const World& world, const Entity& unit, Cell cell)
{
    switch (passageFor(world, unit, cell)) {
    case Passage::Open:
        return world.bounds().contains(cell) ? 0 : 3 * PathQuery::stepCost;
    case Passage::Cloaked:
    case Passage::Traffic:
        return stepsBetween(unit.cell(), cell) > trafficHorizon ? 0 : 2 * PathQuery::stepCost;
    case Passage::Friend:
        return 8 * PathQuery::stepCost;
    case Passage::Destroyable:
        return 30 * PathQuery::stepCost;
    case Passage::Closed:
        break;
    }
    return PathQuery::closed;
}

/// Heads for the goal at every step.
std::optional<Steps> straightRoute(const World& world, const Entity& unit, Cell goal)
{
    Steps route;
    for (Cell cell = unit.cell(); cell != goal;) {
        const int direction = directionBetween(cell, goal);
        cell = neighbourOf(cell, direction);
        if (cell != goal && surchargeFor(world, unit, cell) != 0)
            return std::nullopt;
        route.push_back(static_cast<std::uint8_t>(direction));
    }
    std::ranges::reverse(route);
    return route;
}

/// The goal itself, or the place to make for when it is taken or cannot be reached.
Cell reachableGoal(const World& world, const Entity& unit, Cell goal)
{
    if (!world.bounds().contains(goal) && mayLeaveMap(world, unit))
        return goal;
    const bool open = passageFor(world, unit, goal) == Passage::Open;
    const ZoneId zone = zoneFor(world, unit, unit.cell());
    const bool entering =
        unit.mind.partner != noEntity && world.occupants.at(goal).building == unit.mind.partner;
    if (open && (entering || zone == noZone || zone == zoneFor(world, unit, goal)))
        return goal;
    // The computer's soldiers do not set off for a place that is cut off from them.
    if (open && unit.is(ObjectKind::Infantry) && !unit.has(Trait::Infiltrate)
        && !world.house(unit.house).playerControl)
        return unit.cell();
    const int distance = distanceBetween(unit.position, centreOf(goal));
    const Tuning& tuning = *world.tuning;
    if (!open && distance <= (unit.team == noLiveTeam ? tuning.closeEnough : tuning.stray))
        return goal;
    const auto other = openCellNear(world, unit, goal, stepsBetween(unit.cell(), goal));
    return other && distanceBetween(centreOf(*other), centreOf(goal)) < distance ? *other
                                                                                 : unit.cell();
}

Steps shortestRoute(const World& world, const Entity& unit, Cell end)
{
    const bool endIsOpen = passageFor(world, unit, end) <= Passage::Traffic;
    Path path{.arrives = true};
    if (auto straight = straightRoute(world, unit, end)) {
        path.directions = std::move(*straight);
    } else {
        const int limit = endIsOpen ? 6000 + 40 * stepsBetween(unit.cell(), end) : 40;
        path = searchPath({world.floor.rect(), unit.cell(), end,
                           [&](Cell cell) { return surchargeFor(world, unit, cell); }, limit, 130});
    }
    if (path.arrives && !endIsOpen)
        path.directions.erase(path.directions.begin());
    return std::move(path.directions);
}

} // namespace

Steps plainRoute(const World& world, const Entity& unit)
{
    const Cell end = reachableGoal(world, unit, cellOf(*unit.motion.destination));
    return end == unit.cell() ? Steps{} : shortestRoute(world, unit, end);
}

} // namespace sortie
