#pragma once

#include "core/model/diagnostic.h"
#include "core/rules/rules.h"

namespace sortie {

/// Makes a scenario one for another target, and answers what that cost. A loss that changes how
/// the map plays is an error, and the rest are warnings. `rules` are the scenario's until now.
Diagnostics retargetRedAlert(Scenario& scenario, const Rules& rules, const RulesetRef& target);

/// What a scenario uses that that target does not have.
Diagnostics whatTargetLacks(const Scenario& scenario, const Rules& rules, const RulesetRef& target);

} // namespace sortie
