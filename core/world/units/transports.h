#pragma once

#include "core/world/world.h"

namespace sortie {

/// Whether it is busy with a passenger who is coming aboard or stepping out.
bool isServing(const World& world, const Entity& transport);

/// A passenger starts for the transport: to its door if that is free, or else to wait nearby.
void beginBoarding(World& world, Entity& passenger, Entity& transport);

/// A passenger asks what to do next. Answers false when it is turned away.
bool askToBoard(World& world, Entity& passenger, Entity& transport);

/// It has come through the door.
void climbAboard(Sim sim, Entity& passenger, Entity& transport);

/// Lets the last passenger out towards a neighbouring cell. Null when there is no room.
Entity* letOnePassengerOut(Sim sim, Entity& transport);

/// A passenger who has reached its first cell lets the next one follow.
void finishDisembarking(World& world, Entity& unit);

/// The facing in which a transport unloads. None when there is no ground to step on.
std::optional<Facing> unloadingFacingOf(const World& world, const Entity& transport);

void openDoor(const World& world, Entity& transport);
void shutDoor(const World& world, Entity& transport);

/// One frame of a door that nobody may need any more.
void mindDoor(const World& world, Entity& transport);

} // namespace sortie
