#pragma once

#include "core/world/world.h"

namespace sortie {

/// The directions that take a unit to its destination or as near as it can get, the first step
/// last. Empty when it can get no nearer.
std::vector<std::uint8_t> planRoute(const World& world, Entity& unit);

} // namespace sortie
