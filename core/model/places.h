#pragma once

#include "core/model/geometry.h"
#include "core/model/properties.h"

#include <variant>
#include <vector>

namespace sortie {

struct Waypoint {
    WaypointId id;
    FloorId floor;
    Cell cell;
    Text name;
    Properties properties;
    ExternalId externalId{};

    bool operator==(const Waypoint&) const = default;
};

/// Where Red Alert opens its view.
inline constexpr WaypointId homeWaypoint{98};

struct Circle {
    Point centre;
    int radius = 0;

    bool operator==(const Circle&) const = default;
};

struct PaintedCells {
    std::vector<Cell> cells; ///< Sorted, without repeats.

    bool operator==(const PaintedCells&) const = default;
};

using Area = std::variant<Box, Circle, PaintedCells>;

/// A named area: the place of a region trigger, or a StarCraft location.
struct Region {
    RegionId id;
    Text name;
    FloorId floor;
    Area area;
    std::uint16_t excludedHeights = 0; ///< StarCraft's elevation bits.
    Properties properties;
    ExternalId externalId{};

    bool operator==(const Region&) const = default;
};

} // namespace sortie
