#pragma once

#include "core/world/world.h"

namespace sortie {

/// There is one at most. It strikes `prey` first, if there is one.
void openVortex(World& world, Point position, EntityId prey = noEntity);

/// One frame of the chronal vortex, if there is one.
void swirlVortex(Sim sim);

} // namespace sortie
