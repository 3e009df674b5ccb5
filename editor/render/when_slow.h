#pragma once

#include <cstdint>

namespace sortie {

/// What drawing does about ground and sprites that are slow to paint.
enum class WhenSlow : std::uint8_t {
    Wait,
    ShowStandIn, ///< A coarse or an older picture, while other threads paint.
};

} // namespace sortie
