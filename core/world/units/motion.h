#pragma once

#include "core/model/placed_object.h"
#include "core/rules/object_type.h"
#include "core/world/entity_id.h"
#include "core/world/grid.h"

#include <optional>
#include <vector>

namespace sortie {

/// What a mover finds in a cell, from best to worst.
enum class Passage : std::uint8_t { Open, Cloaked, Traffic, Destroyable, Friend, Closed };

/// Directions, the next one last.
using Steps = std::vector<std::uint8_t>;

/// The curve that a vehicle is on: one cell straight on, or two round a bend.
struct Leg {
    std::uint8_t entry = 0; ///< The direction of its first step.
    std::uint8_t exit = 0;
    int nextPoint = 0;

    [[nodiscard]] bool bends() const { return entry != exit; }
    bool operator==(const Leg&) const = default;
};

/// The speed that a formation keeps, and the locomotion by which the ground slows it.
struct FormationPace {
    int speed = 0;
    Locomotion locomotion = Locomotion::Wheel;

    bool operator==(const FormationPace&) const = default;
};

/// What a unit goes back to once it has shot its way free.
struct Detour {
    EntityId obstacle;
    std::optional<Cell> wall;
    Order order = Order::Guard;
    EntityId target;
    std::optional<Cell> targetCell;
    std::optional<Point> destination;
    EntityId quarry;

    bool operator==(const Detour&) const = default;
};

/// The progress of a move.
struct Motion {
    /// The game's figure: how often a unit looks for a route again before it gives up.
    static constexpr int retries = 10;

    std::optional<Point> destination;
    EntityId quarry;              ///< The destination follows it.
    std::optional<Point> stepEnd; ///< Set while it is between two cells.
    Steps route;
    std::optional<Leg> leg;
    int runSteps = 0;              ///< What is left of a straight run that is no leg.
    std::optional<Facing> heading; ///< Its hull is turning there.
    int throttle = 255;            ///< In 1/256 of its top speed.
    int budget = 0;
    int retryAt = 0;
    int failures = 0;
    Passage tolerance = Passage::Open; ///< The worst through which it plans.
    std::optional<FormationPace> pace; ///< Set in a formation.
    Cell formationOffset;
    std::optional<Order> queuedOrder;
    std::optional<Detour> detour;
    int shroudAt = 0;          ///< When a gap generator next hides its surroundings.
    bool redirected = false;   ///< It has yet to act on a new destination.
    bool emerging = false;     ///< From a building or a transport, until its first cell.
    bool shortSighted = false; ///< It found no way to a target, so it seeks one within range.

    // Without Red Alert's habits.
    int waits = 0;
    bool rolling = false;

    // Its entries in the world's books.
    Cell berth; ///< Where it is; without Red Alert's habits, the cell that it steps to.
    std::optional<Point> claimedEnd;
    std::optional<Cell> claimedBend;
    EntityId nextInCell;
    EntityId nextInSector;
    bool listed = false;

    bool operator==(const Motion&) const = default;
};

/// Who stands in a cell or is about to.
struct Claims {
    EntityId vehicle;
    HouseId soldiers;       ///< The house of the last to claim a spot.
    std::uint8_t spots = 0; ///< A bit for each Spot.

    bool operator==(const Claims&) const = default;
};

/// What a world keeps for the movement of all its units.
struct Traffic {
    Grid<Claims> claims;

    bool operator==(const Traffic&) const = default;
};

} // namespace sortie
