#pragma once

#include "core/world/world.h"

namespace sortie {

/// One frame of an aircraft: its order, its flight and its weapons.
void updateAircraft(Sim sim, Entity& aircraft);
void idleAircraft(World& world, Entity& aircraft);

/// A helipad or an airfield of that house, as suits the type, that no other aircraft has claimed.
const Entity* freePadFor(const World& world, HouseId house, const ObjectType& type,
                         EntityId claimant);

} // namespace sortie
