#pragma once

#include "core/world/world.h"

namespace sortie {

/// One thought of an aircraft. Answers the frames until the next.
int followOrderInTheAir(Sim sim, Entity& aircraft);

/// Chooses what it does when it has nothing to do: mostly, go home.
void idleAircraft(World& world, Entity& aircraft);

/// The nearest helipad or airfield of that house, as suits the type, that no other aircraft has
/// claimed.
const Entity* freePadFor(const World& world, HouseId house, const ObjectType& type,
                         EntityId claimant);

/// Whether it can come down there to be rearmed or repaired.
bool canDockAt(const World& world, const Entity& aircraft, const Entity& host);

/// Puts a new aircraft on its pad.
void parkOn(Sim sim, Entity& aircraft, const Entity& pad);

/// One frame of being rearmed on a pad.
void rearm(World& world, Entity& aircraft);

/// Lets a soldier down by parachute. Fails when there is no room for him below.
bool paradrop(Sim sim, Entity& soldier, Point point);

} // namespace sortie
