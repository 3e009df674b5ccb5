#pragma once

#include "core/world/world.h"

namespace sortie {

/// Grants and withdraws the weapons that come with buildings, charges them, and fires a computer's.
void runSpecials(Sim sim, House& house);

/// The missile leaves its silo, or the satellite its technology centre.
void completeLaunch(Sim sim, Entity& building);

} // namespace sortie
