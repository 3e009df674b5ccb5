#pragma once

#include "core/world/combat/damage.h"

namespace sortie {

/// A building that a hit has brought below half its strength catches fire here and there.
void kindle(World& world, const Entity& building, const Hit& hit);

/// A blast wears down the trees within reach. One that dies burning stays standing.
void damageTrees(World& world, Point point, int reach, int damage, const Warhead& warhead);

/// One frame of burning buildings and falling trees.
void spreadFires(Sim sim);

} // namespace sortie
