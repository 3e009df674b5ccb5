#pragma once

#include "core/analysis/why/explainer.h"

// Long triggers and objectives as the designer wrote them, from the state of their parts.

namespace sortie {

std::vector<Explanation> explainLongTrigger(const Trigger& trigger, Explainer& why);

Explanation headlineOfObjective(const Trigger& objective, Explainer& why);
void explainObjective(const Trigger& objective, Explanation& answer, Explainer& why);

/// The required objectives that the win waits for. None when there are none, or a loss is pending.
std::optional<Explanation> explainOpenObjectives(Explainer& why);

} // namespace sortie
