#pragma once

#include "core/world/world.h"

namespace sortie {

/// A shortest way to its destination, or as near as it can get. Empty when it can get no nearer.
Steps plainRoute(const World& world, const Entity& unit);

} // namespace sortie
