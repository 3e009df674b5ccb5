#pragma once

#include "core/model/clause.h"

namespace sortie {

/// What a placed StarCraft unit has beyond its type, owner and position.
struct UnitDetails {
    bool operator==(const UnitDetails&) const = default;
};

/// What only StarCraft maps have.
struct StarCraftSetup {
    bool operator==(const StarCraftSetup&) const = default;
};

} // namespace sortie
