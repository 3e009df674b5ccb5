#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// As the computer sells: whatever has a build-up, unless explosives are planted in it.
void beginSale(World& world, Entity& building);

/// One frame of a building that is being sold.
void continueSale(Sim sim, Entity& building);

} // namespace sortie
