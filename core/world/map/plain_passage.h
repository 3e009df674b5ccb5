#pragma once

#include "core/world/map/occupancy.h"

namespace sortie {

/// passageFor() where a unit holds the cell that it steps to, and nothing else.
Passage plainPassageFor(const World& world, const Entity& mover, Cell cell);

} // namespace sortie
