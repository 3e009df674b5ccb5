#pragma once

#include "core/world/world.h"

namespace sortie {

/// Sends the last helicopter that landed against the carrier's target.
void launchHelicopter(Sim sim, Entity& carrier);

/// One frame of rearming the helicopters aboard.
void rearmHelicopters(World& world, Entity& carrier);

} // namespace sortie
