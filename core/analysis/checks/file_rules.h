#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// Describes what the Red Alert reader and writer report.
CheckGroup redAlertFileRules();

} // namespace sortie
