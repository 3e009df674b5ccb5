#pragma once

#include <initializer_list>

namespace sortie {

// How the command line and mission tests name each Difficulty and GameSpeed, in order.
inline constexpr std::initializer_list<const char*> difficultyWords{"easy", "normal", "hard"};
inline constexpr std::initializer_list<const char*> speedWords{
    "slowest", "slower", "slow", "normal", "fast", "faster", "fastest"};

} // namespace sortie
