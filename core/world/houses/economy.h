#pragma once

#include "core/world/entity_id.h"

namespace sortie {

/// The progress of one entity's harvesting, building, repairing or selling.
struct Work {
    bool operator==(const Work&) const = default;
};

/// What a world keeps for the ore and the bases of all its houses.
struct Economy {
    bool operator==(const Economy&) const = default;
};

} // namespace sortie
