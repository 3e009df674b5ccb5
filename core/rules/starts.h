#pragma once

#include "core/rules/rules.h"

// The players of a multiplayer map, and where they start.

namespace sortie {

/// The house of the first player. The others follow it.
inline constexpr HouseId firstSeat{12};

constexpr bool isSeat(HouseId house)
{
    return house.value >= firstSeat.value && house.value < firstSeat.value + startWaypointCount;
}

/// Whether a player would start on that waypoint, if it were set.
bool isStart(const Scenario& scenario, WaypointId waypoint);

/// Those that are set, in order. A mission and a co-op map have none.
std::vector<Waypoint> startsOf(const Scenario& scenario);

/// Such as "Start 1" for waypoint 0, as a lobby counts.
QString startName(WaypointId start);

std::optional<WaypointId> freeStart(const Scenario& scenario);

/// How many players a multiplayer map is made for.
int playersOf(const Scenario& scenario);

/// Whether players on those two starts are allies from the beginning.
bool startAsAllies(const Scenario& scenario, WaypointId a, WaypointId b);

} // namespace sortie
