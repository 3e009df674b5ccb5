#pragma once

#include "core/games/starcraft/part/starcraft_part.h"

#include <array>

namespace sortie::starcraft {

inline constexpr int portraitSlotCount = 4;

/// What the briefing room shows while one action runs.
struct BriefingScene {
    int action = 0;         ///< Its position, from 0.
    std::int64_t start = 0; ///< In milliseconds.
    std::int64_t duration = 0;
    std::array<std::optional<TypeName>, portraitSlotCount> portraits{};
    std::optional<int> speaker{}; ///< The slot whose portrait talks.
    Text text{};
    Text objectives{};
    Text sound{}; ///< That this action starts.
    bool operator==(const BriefingScene&) const = default;
};

/// One for each enabled action. Wait, Text Message and Transmission take their time, and the others
/// none.
std::vector<BriefingScene> scenesOf(const BriefingTrigger& briefing);

} // namespace sortie::starcraft
