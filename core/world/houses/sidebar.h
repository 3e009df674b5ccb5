#pragma once

#include "core/world/tuning.h"

namespace sortie {

// Production by the player's commands, which commands.h declares.

/// After its buildings have changed: offers what they allow, and drops what has lost its factory.
/// As in the game, a type stays on offer when only a prerequisite is lost.
void reviseSidebar(World& world, House& house);

/// Finished units leave their factories. The game sends that as an order, so it ends a frame.
void deliverOrderedUnits(Sim sim);

} // namespace sortie
