#include "core/world/units/routes.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/path_search.h"
#include "core/world/map/skirting.h"

namespace sortie {
namespace {

using Route = std::vector<std::uint8_t>;

/// Units farther ahead than this will have moved on before they are met.
constexpr int trafficHorizon = 3;

int surchargeFor(const World& world, const Entity& unit, Cell cell)
{
    switch (passageFor(world, unit, cell)) {
    case Passage::Open:
        return world.bounds().contains(cell) ? 0 : 3 * PathQuery::stepCost;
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

/// Heads for the goal at every step, as the game does on open ground.
std::optional<Route> straightRoute(const World& world, const Entity& unit, Cell goal)
{
    Route route;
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

/// The game plans a few steps ahead, and goes through units only when it sees no way past them.
Route routeAsInTheGame(const World& world, const Entity& unit, Cell end)
{
    constexpr size_t stepsKept = 12;
    Route route;
    for (const Passage worst :
         {Passage::Open, Passage::Traffic, Passage::Destroyable, Passage::Friend}) {
        route = skirtingRoute(unit.cell(), end, 3 * stepsKept,
                              [&](Cell cell) { return passageFor(world, unit, cell) <= worst; });
        if (!route.empty())
            break;
    }
    route.erase(route.begin(),
                route.end() - static_cast<std::ptrdiff_t>(std::min(route.size(), stepsKept)));
    return route;
}

Route shortestRoute(const World& world, const Entity& unit, Cell end)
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

std::vector<std::uint8_t> planRoute(const World& world, Entity& unit)
{
    constexpr int mostDetours = 12;
    Motion& motion = unit.motion;
    const Cell end = reachableGoal(world, unit, cellOf(*motion.destination));
    if (end == unit.cell())
        return {};
    const int distance = distanceBetween(unit.position, *motion.destination);
    const bool progresses = motion.nearest == 0 || distance + cellSpan / 2 < motion.nearest;
    motion.nearest = progresses ? distance : motion.nearest;
    motion.detours = progresses ? 0 : motion.detours + 1;
    // The player would steer round the game's mistakes, and nobody is left to go in circles.
    const bool unattended =
        unit.order == Order::Harvest || unit.order == Order::AreaGuard || unit.order == Order::Hunt;
    const bool steered =
        unit.team == noLiveTeam && world.house(unit.house).playerControl && !unattended;
    if (!world.has(Feature::HabitsOfMoving) || steered || motion.detours > mostDetours)
        return shortestRoute(world, unit, end);
    return routeAsInTheGame(world, unit, end);
}

} // namespace sortie
