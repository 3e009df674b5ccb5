#pragma once

#include "core/world/world.h"

namespace sortie {

/// A unit that has come into a cell sets off the mine there, if that is meant for it.
void treadOnMine(Sim sim, Entity& unit);

} // namespace sortie
