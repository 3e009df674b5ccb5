#pragma once

#include "core/world/world.h"

namespace sortie {

/// Sends a unit that has no destination to where it can hit its target.
void closeIn(World& world, Entity& unit);

} // namespace sortie
