#pragma once

#include "core/model/geometry.h"
#include "core/world/entity_id.h"

#include <optional>
#include <vector>

namespace sortie {

/// The progress of a move.
struct Motion {
    std::optional<Point> destination;
    std::optional<Point> stepEnd;    ///< Set while it is between two cells.
    std::vector<std::uint8_t> route; ///< Directions, the next one last.
    Cell berth;                      ///< The cell that it holds: its own, or the one it steps to.
    int budget = 0;
    int retryAt = 0;
    int failures = 0;
    int waits = 0;
    int speedLimit = 0; ///< Of its formation; 0 is none.
    EntityId nextInCell;
    EntityId nextInSector;
    int nearest = 0; ///< The least distance from its destination at which it has planned.
    int detours = 0; ///< Plans made since then.
    bool listed = false;
    bool redirected = false; ///< A soldier breaks off its step.
    bool rolling = false;

    bool operator==(const Motion&) const = default;
};

/// What a world keeps for the movement of all its units.
struct Traffic {
    bool operator==(const Traffic&) const = default;
};

} // namespace sortie
