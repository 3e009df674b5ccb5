#pragma once

#include "core/analysis/why/explainer.h"
#include "core/rules/scan/counters.h"

namespace sortie {

/// Its value for each player, and the triggers that change it.
Explanation explainCounter(const DeathCounter& counter, const Explainer& why);

} // namespace sortie
