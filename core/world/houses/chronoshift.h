#pragma once

#include "core/world/world.h"

namespace sortie {

/// The Chronosphere moves a unit, which returns after a while. A soldier does not survive it, and
/// it may shake the map or open a vortex. Fails for what it cannot move.
bool chronoshift(Sim sim, HouseId house, Entity& unit, Cell cell);

/// Takes a unit back to where the Chronosphere found it.
void shiftBack(Sim sim, Entity& unit);

/// Whether it is a chrono tank that has recharged.
bool canJump(const World& world, const Entity& unit);

/// A chrono tank moves itself, for good.
void jump(Sim sim, Entity& tank, Cell cell);

/// One frame of quakes and of the vortex.
void warpTime(Sim sim);

} // namespace sortie
