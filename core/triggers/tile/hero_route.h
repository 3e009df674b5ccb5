#pragma once

#include "core/world/world.h"

namespace sortie {

class TriggerLayer;

/// Whether the ground bears the hero there and nobody else stands on it.
bool heroCanEnter(const World& world, const Entity& hero, Cell cell);

/// The shortest way without diagonal steps, last cell first and without `from`. It passes over
/// items but round every other trigger tile if it can, and never over stairs. The goal itself may
/// be blocked. Empty when there is no way.
std::vector<Cell> heroRoute(const World& world, const Entity& hero, const TriggerLayer& tiles,
                            Cell from, Cell goal);

} // namespace sortie
