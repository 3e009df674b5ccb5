#pragma once

#include "core/games/starcraft/simulation/field.h"

#include <functional>

namespace sortie {
class PlayState;
}

namespace sortie::starcraft {

/// What a read can see.
struct Peek {
    const PlayState& state;
    const Field& field;
};

/// An array in the game's memory, or one field of an array of records.
struct MemoryArray {
    std::uint32_t address = 0;
    int bytes = 4; ///< Of one entry: 1, 2 or 4.
    int count = 1;
    std::function<std::uint32_t(Peek peek, int entry)> get;
    std::function<void(Turn turn, int entry, std::uint32_t value)> set{}; ///< May be null.
    int stride = 0; ///< From one entry to the next, when that is more than `bytes`.
};

using MemoryMap = std::vector<MemoryArray>;

/// The counters, switches, locations and clocks.
void addTriggerState(MemoryMap& map);

/// The players' upgrades, the tables of types and weapons, and the units themselves.
void addFieldState(MemoryMap& map);

} // namespace sortie::starcraft
