#pragma once

#include "core/world/world.h"

namespace sortie {

/// One frame of a vehicle's or a ship's firing, turning and restocking.
void workGuns(Sim sim, Entity& unit);

/// A vehicle that cannot fire on the move needs a quarter of its reloading time if it is stopped
/// between two cells.
void settleToFire(const World& world, Entity& vehicle);

/// Whether workGuns() has something to do even without a target.
bool hasGunsToTend(const World& world, const Entity& unit);

/// One frame of anybody's turning and firing, without Red Alert's habits. Answers whether it must
/// stand still for that.
bool aimAndFirePlainly(Sim sim, Entity& shooter);

} // namespace sortie
