#pragma once

#include "core/rules/rules.h"

// Waypoints, regions, bounds and the theater.

namespace sortie {

std::optional<WaypointId> waypointAt(const Scenario& scenario, FloorId floor, Cell cell);

/// The lowest number that is neither placed, nor referred to, nor special to the game.
Result<WaypointId> freeWaypoint(const Scenario& scenario, const Rules& rules);

/// Places that waypoint, or moves it and keeps its name.
void putWaypoint(Scenario& scenario, WaypointId id, FloorId floor, Cell cell);

/// The cells that an area touches.
CellRect cellsAround(const Area& area);

/// The smallest region that holds the point.
std::optional<RegionId> regionAt(const Scenario& scenario, FloorId floor, Point point);

/// The largest bounds that the game allows on that floor.
CellRect widestBounds(const Scenario& scenario, const Floor& floor);

/// Sets as much of `bounds` as the game allows, unless that is nothing.
void setBounds(Scenario& scenario, FloorId floor, CellRect bounds);

/// What a theater has no art for. It stays in the scenario, so changing back loses nothing.
struct TheaterGaps {
    int cells = 0;
    int objects = 0;
};

TheaterGaps gapsInTheater(const Scenario& scenario, const Rules& rules);

/// Clears the tiles and removes the objects that gapsInTheater counts.
void removeTheaterGaps(Scenario& scenario, const Rules& rules);

} // namespace sortie
