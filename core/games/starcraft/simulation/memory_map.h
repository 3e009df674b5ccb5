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

/// Beyond this a figure would overflow play's sums, and no map needs it.
inline constexpr std::uint32_t largestFigure = 1 << 22;

inline int figureFrom(std::uint32_t value)
{
    return static_cast<int>(std::min(value, largestFigure));
}

/// For a write that changes only what the game would draw.
void tellThatLooksStay(Turn turn);

/// Of its record; 0 for none.
std::uint32_t addressOfRecord(const Unit* unit);

using MemoryMap = std::vector<MemoryArray>;

/// The counters, switches, locations and clocks.
void addTriggerState(MemoryMap& map);

/// The players' upgrades, and the tables of types and weapons.
void addFieldState(MemoryMap& map);
void addUnitRecords(MemoryMap& map);

/// The keys, the mouse and the screen.
void addDeskState(MemoryMap& map);

inline constexpr std::uint32_t heldKeys = 0x596A18;
inline constexpr std::uint32_t mouseButtons = 0x6CDDC0;
inline constexpr std::uint32_t mousePlace = 0x6CDDC4;
inline constexpr std::uint32_t selectedHere = 0x6284B8; ///< Each player's follow.
inline constexpr int selectionBytes = 48;

} // namespace sortie::starcraft
