#pragma once

#include "core/world/entity.h"

#include <vector>

namespace sortie {

/// How a running world is watched.
struct WorldView {
    double between = 1; ///< From the previous frame (0) to the current one (1).
    bool shroud = true; ///< Show only what the player sees.
    std::vector<EntityId> selected{};
};

} // namespace sortie
