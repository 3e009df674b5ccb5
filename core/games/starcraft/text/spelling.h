#pragma once

#include <cstdint>

namespace sortie {

/// What trigger text calls units and death counters. Both ways are always read.
enum class Spelling : std::uint8_t {
    Stock, ///< As ScmDraft does.
    Own,   ///< By the names that the map gives them.
};

} // namespace sortie
