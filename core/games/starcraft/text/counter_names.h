#pragma once

#include "core/rules/scan/counters.h"

// Named death counters in trigger text. `Counter("Wave", At least, 3)` is one player's, and
// `Set Counter("Current Player", "Gold", Add, 5)` one that each player has.
namespace sortie {

/// "Counter" for a condition, and "Set Counter" for an action.
QByteArray counterStatement(Role role);
std::optional<DeathCounter> counterCalled(const Scenario& map, const Text& name);

} // namespace sortie
