#pragma once

#include "core/world/world.h"

namespace sortie {

// How Red Alert's soldiers move: in a straight line from spot to spot, with a pause at each.

/// Breaks off his step if he can, and forgets his route.
void redirectSoldier(World& world, Entity& soldier);
void walk(Sim sim, Entity& soldier);

} // namespace sortie
