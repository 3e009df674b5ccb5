#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// What a game would not place, or not play, as it is drawn.
CheckGroup placementChecks();

} // namespace sortie
