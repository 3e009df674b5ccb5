#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// What the world derives once from a ruleset for its movement.
struct MovementFigures {
    explicit MovementFigures(const Rules& /*rules*/) {}
};

} // namespace sortie
