#pragma once

#include "core/triggers/behaviour.h"

namespace sortie {

/// The region actions that act on units and buildings. Others do nothing here.
void performOnObjects(RegionAction word, const Clause& clause, const Caller& caller,
                      TriggerContext& context);

} // namespace sortie
