#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// The whole crew of a building that is being sold comes out.
void dismissCrew(Sim sim, const Entity& building);

/// Each cell of a building that has collapsed may yield one of its crew.
void releaseSurvivors(Sim sim, const Entity& ruin);

} // namespace sortie
