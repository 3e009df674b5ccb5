#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// What the world derives once from a ruleset for its economy.
struct EconomyFigures {
    explicit EconomyFigures(const Rules& /*rules*/) {}
};

} // namespace sortie
