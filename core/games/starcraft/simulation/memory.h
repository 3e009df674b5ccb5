#pragma once

#include "core/games/starcraft/simulation/field.h"

// The game's memory as triggers reach it (EUD): a view of play's own state, by 1.16.1's addresses.

namespace sortie {
class PlayState;
}

namespace sortie::starcraft {

/// Whether any of the four bytes is.
bool isMemorySimulated(std::uint32_t address, bool forWriting);

/// None where it is not simulated. Beside a byte that is, the others read as 0.
std::optional<std::uint32_t> readMemory(const PlayState& state, const Field& field,
                                        std::uint32_t address);
void writeMemory(Turn turn, std::uint32_t address, std::uint32_t value);

/// What a map's conditions ask about, and so what is worth a command in a play-test.
struct DeskUse {
    std::bitset<keyCount> keys;
    bool mouse = false;
    bool selection = false;
};

DeskUse deskUseOf(const PlayState& state);

} // namespace sortie::starcraft
