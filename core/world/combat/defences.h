#pragma once

#include "core/world/world.h"

namespace sortie {

/// One frame of a standing building's watching, turning, charging and firing.
void defend(Sim sim, Entity& building);

/// The frame in which defend() next has something to do, unless the building is disturbed.
int nextDefenceAt(const World& world, const Entity& building);

} // namespace sortie
