#pragma once

#include "core/analysis/checks/check.h"
#include "core/rules/design/design.h"

namespace sortie {

CheckGroup designRules();

/// Turns the findings about a lowered scenario into those of its designer, and adds theirs.
/// `scenario` still has every difficulty.
void speakOfDesign(Problems& problems, const Scenario& scenario, const LoweredDesign& lowered,
                   const Rules& rules);

} // namespace sortie
