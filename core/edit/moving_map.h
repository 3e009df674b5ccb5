#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Moves the bounds and all that lies on a game's fixed grid, or names a cell of it. Ground that
/// leaves on one side comes in on the other, so moving back loses nothing. Refuses, with the name,
/// when anything else would leave the grid.
Result<void> moveMap(Scenario& scenario, const Rules& rules, int dx, int dy);

/// Moves the map so that its bounds start where `bounds` does, and gives them that size.
Result<void> placeMap(Scenario& scenario, const Rules& rules, CellRect bounds);

} // namespace sortie
