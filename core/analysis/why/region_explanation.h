#pragma once

#include "core/analysis/why/explainer.h"
#include "core/analysis/why/trigger_status.h"

namespace sortie {

/// What lies behind a region condition: who is where, and what is left.
std::vector<Explanation> detailsOf(RegionCondition word, const Clause& clause, const Caller& caller,
                                   Explainer& why);

/// Of a region or tile trigger that has not fired.
TriggerStatus statusOfRegionTrigger(const Trigger& trigger, const PlayState& state);

} // namespace sortie
