#pragma once

#include "core/world/entity_id.h"
#include "core/world/grid.h"
#include "core/world/random.h"

#include <optional>
#include <vector>

namespace sortie {

/// How far a building has come with letting a vehicle out, repairing one, or being sold.
enum class Task : std::uint8_t {
    None,
    Unlocking,
    ClearingExit,
    Opening,
    SeeingOff,
    Closing,
    Receiving,
    Repairing,
    Evicting,
    Dismantling,
};

/// The progress of one entity's harvesting, building, repairing or selling.
struct Work {
    /// A building and the one unit that it sends out or serves name each other.
    EntityId contact;
    EntityId refinery; ///< Where a harvester last unloaded.
    std::optional<HouseId> firstOwner;
    int nextAt = 0; ///< When a building next looks at its task.
    int doneAt = 0; ///< When its door, a scoop or a dumping is finished.
    int powerGiven = 0;
    int spilledOre = 0; ///< What no longer fitted when it left its house. A captor gets that.
    Task task = Task::None;
    bool connected = false; ///< It drains power and stores ore.
    bool owesGift = false;  ///< Its free harvester or helicopter is yet to come.
    bool opened = false;
    bool captured = false;
    bool provoked = false;   ///< An enemy has hit it.
    bool maintained = false; ///< The computer repairs it in a solo mission too.
    bool tagged = false;     ///< It carries a trigger, so the computer does not sell it off.
    bool held = false;       ///< A unit that does not get out of anybody's way.
    bool survivor = false;   ///< A crewman, whom another seed might not bring.

    bool operator==(const Work&) const = default;
};

/// What the bases have made of one cell.
struct Plot {
    EntityId apronOf;
    std::optional<HouseId> wallOwner;
    bool paved = false; ///< By an apron that belongs to no building.

    bool operator==(const Plot&) const = default;
};

/// A fair sample of limited size from the cells that were offered to it.
struct CellSample {
    std::vector<Cell> cells;
    int offered = 0;

    bool operator==(const CellSample&) const = default;
};

/// What a world keeps for the ore and the bases of all its houses.
struct Economy {
    Grid<Plot> plots;
    std::vector<Cell> oreMines;
    int oreScan = 0; ///< The cell, counted row by row, that the survey of ore has come to.
    /// Ore has dice of its own. Its survey draws a number for nearly every cell of a large field,
    /// and with shared dice one cell more would change every fight on the map.
    Random oreRandom;
    CellSample growing;
    CellSample spreading;
    std::vector<HouseId> seats; ///< The players of a multiplayer game who are still in it.
    int seatsAtStart = 0;
    int nextStageAt = 0; ///< No production advances before that frame.
    bool basesChanged = true;
    bool hasDelivery = false; ///< A unit ordered from the sidebar is ready.

    bool operator==(const Economy&) const = default;
};

} // namespace sortie
