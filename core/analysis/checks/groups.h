#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// Who runs a scan trigger, and when.
CheckGroup scanScheduleChecks();

CheckGroup regionTriggerChecks();

/// Where the players of a skirmish begin.
CheckGroup startChecks();

} // namespace sortie
