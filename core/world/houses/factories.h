#pragma once

#include "core/world/tuning.h"

namespace sortie {

// How a factory lets out what it has built.

/// Nothing stands in its door or on its pad.
bool isFreeToDeliver(const World& world, const Entity& factory);

/// Puts a new unit of that type on its way out. Fails when there is no room for one.
bool sendOut(Sim sim, Entity& factory, const ObjectType& type);

/// Lets a soldier who is not on the map walk out of any building. Fails when no cell is free.
bool leaveBuilding(Sim sim, Entity& soldier, Entity& building);

/// One frame of seeing a new unit off. Answers whether that needs the next frame too.
bool seeOff(World& world, Entity& factory);

/// One frame of a factory that builds what its house wishes. Answers the frames until the next
/// that matters, if any does.
std::optional<int> workOnWishes(Sim sim, Entity& factory);

} // namespace sortie
