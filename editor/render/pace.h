#pragma once

#include <cstdint>

namespace sortie {

/// What drawing does about ground and sprites that are slow to paint.
enum class Pace : std::uint8_t {
    Complete, ///< It waits.
    Prompt,   ///< It shows a coarse or an older picture, while other threads paint.
};

} // namespace sortie
