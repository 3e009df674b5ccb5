#pragma once

#include "core/analysis/checks/problem.h"
#include "core/rules/rules.h"

namespace sortie {

/// One problem for each sound that a StarCraft map plays, and that neither it nor the game holds.
Problems missingSoundsOf(const Scenario& map, const Rules& rules);

} // namespace sortie
