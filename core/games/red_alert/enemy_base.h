#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Gives a computer house all that it needs to keep attacking: the buildings and the harvester
/// that it lacks, ore, credits, an IQ and a tech level, teams that it autocreates, a plan to
/// rebuild by, and the trigger that starts it, which it answers. What is new goes round `site`, or
/// else round its buildings, or else far from the player.
Result<TriggerId> addEnemyBase(Scenario& scenario, const Rules& rules, HouseId house,
                               std::optional<Cell> site);

} // namespace sortie
