#pragma once

#include "core/world/world.h"

namespace sortie {

/// One thought of the order Unload. Answers the frames until the next.
int deployOrUnload(Sim sim, Entity& unit);

bool canLayMine(const World& world, const Entity& unit);

} // namespace sortie
