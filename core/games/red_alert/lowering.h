#pragma once

#include "core/model/diagnostic.h"
#include "core/rules/rules.h"

namespace sortie {

/// The event trigger that does in Red Alert what a region trigger does in play mode, or the reason
/// why there is none.
Result<EventTrigger> asEventTrigger(TriggerId trigger, const Scenario& scenario,
                                    const Rules& rules);

/// A Red Alert scenario in the game's own terms.
struct Lowered {
    Scenario scenario;     ///< Without regions and region triggers.
    Diagnostics obstacles; ///< One for each region trigger that is left out.
};

Lowered lowerRegionTriggers(const Scenario& scenario, const Rules& rules);

} // namespace sortie
