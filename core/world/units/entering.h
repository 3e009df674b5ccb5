#pragma once

#include "core/world/world.h"

namespace sortie {

/// Whether it has any business inside that transport or building.
bool canEnter(const World& world, const Entity& unit, const Entity& host);
void sendInto(World& world, Entity& unit, const Entity& host);

/// One thought of the orders Enter, Capture and Sabotage.
void approachToEnter(Sim sim, Entity& unit);

/// What a unit does on setting foot in the building that it was sent to.
void enterBuilding(Sim sim, Entity& unit, Entity& building);

} // namespace sortie
