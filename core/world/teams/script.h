#pragma once

#include "core/world/world.h"

namespace sortie {

/// Begins the team's next step. Answers false when the script has run out.
bool beginNextStep(Sim sim, LiveTeam& team);

/// One frame of its present step. Answers whether that is finished.
bool runStep(Sim sim, LiveTeam& team);

/// Whether its team is on a Move step to a waypoint outside the bounds.
bool isLeavingWithTeam(const World& world, const Entity& unit);

} // namespace sortie
