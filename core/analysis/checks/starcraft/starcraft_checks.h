#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// Who runs a scan trigger, and when.
CheckGroup scanScheduleChecks();

/// The switches, locations and units that StarCraft's triggers name.
CheckGroup starCraftReferenceChecks();

CheckGroup starCraftFileRules();

} // namespace sortie
