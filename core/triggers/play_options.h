#pragma once

#include "core/world/frame.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace sortie {

struct Extensions;

enum class GameSpeed : std::uint8_t { Slowest, Slower, Slow, Normal, Fast, Faster, Fastest };

/// What earlier missions left. The scenario's settings say how much of it is inherited.
struct CarriedState {
    int cash = 0;
    int timerFrames = 0;
    std::vector<CarriedObject> objects{};
    bool inherits = false; ///< The previous ToInherit, for a scenario that does not set its own.

    bool operator==(const CarriedState&) const = default;
};

/// With the scenario and the commands, all the inputs of a run.
struct PlayOptions {
    std::uint64_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    GameSpeed speed = GameSpeed::Fastest; ///< The length of a frame for scan triggers' waits.
    std::optional<int> players{};         ///< How many take part; the scenario's own unless told.
    std::optional<HouseId> playedHouse{}; ///< The scenario's own unless told.
    int firstFrame = 0;
    CarriedState carried{};
    std::vector<WaypointId> starts{}; ///< On a multiplayer map, player by player.
    std::vector<HouseId> countries{};
    bool crates = false;                            ///< Random ones, on a multiplayer map.
    std::shared_ptr<const Extensions> extensions{}; ///< Those of a game that links Sortie.
    bool computers = false; ///< The game's computer plays the player, and every seat.

    bool operator==(const PlayOptions&) const = default;
};

} // namespace sortie
