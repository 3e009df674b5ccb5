#pragma once

#include "core/world/world.h"

namespace sortie {

/// A standing vehicle or ship plans if it must, and then turns, waits or starts on its next leg.
void beginLeg(World& world, Entity& vehicle);

/// One frame along its leg. It arrives in a cell only where a leg ends or leads into the next, so
/// it never does in the middle of a bend.
void followLeg(Sim sim, Entity& vehicle);

} // namespace sortie
