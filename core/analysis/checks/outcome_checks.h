#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// Whether the mission can be won, in the solver's own words.
CheckGroup outcomeChecks();

} // namespace sortie
