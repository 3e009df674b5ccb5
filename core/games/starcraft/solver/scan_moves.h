#pragma once

#include "core/analysis/solver/plan.h"

namespace sortie::starcraft {

/// Brings the player's units to the locations that triggers ask about, kills what they want dead,
/// and waits. Only what the ground and the player's weapons allow is tried.
SolverPlan solverPlan();

} // namespace sortie::starcraft
