#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Arrangements of event triggers that missions keep needing.
enum class Recipe : std::uint8_t { Ambush, Delay, Waves, TimedMission, DestroyAll, Protect };

/// Adds the recipe's triggers and answers the first. It builds on what is selected: a team to send,
/// objects to protect, or a trigger whose firing starts the delay.
Result<TriggerId> addRecipe(Scenario& scenario, const Rules& rules, Recipe recipe,
                            const std::vector<ElementRef>& selection);

} // namespace sortie
