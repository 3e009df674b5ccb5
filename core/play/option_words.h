#pragma once

#include <initializer_list>

namespace sortie {

/// How the command line and mission tests name each GameSpeed, in order.
inline constexpr std::initializer_list<const char*> speedWords{
    "slowest", "slower", "slow", "normal", "fast", "faster", "fastest"};

} // namespace sortie
