#pragma once

#include "core/model/enum_set.h"

#include <array>

namespace sortie {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };

using Difficulties = EnumSet<Difficulty>;

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};

/// How files and the command line name each, in order.
inline constexpr std::initializer_list<const char*> difficultyWords{"easy", "normal", "hard"};

} // namespace sortie
