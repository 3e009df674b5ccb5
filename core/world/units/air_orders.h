#pragma once

#include "core/world/world.h"

namespace sortie {

// The orders of an aircraft that have stages. Each is one thought, and answers the frames until the
// next.

int attackFromPlane(Sim sim, Entity& plane);
int attackFromHelicopter(Sim sim, Entity& helicopter);
int flyToDestination(World& world, Entity& aircraft);
int landAndUnload(Sim sim, Entity& helicopter);
int returnToDock(Sim sim, Entity& aircraft);

int framesToNextThought(World& world, const Entity& aircraft);

/// Keeps its target, or finds one anywhere. Answers whether it has one.
bool pickPrey(World& world, Entity& aircraft);

/// It gives up its attack, and its team too if it is spent.
void breakOff(Sim sim, Entity& aircraft);

/// Sends it to a pad or a helicarrier with room. Fails when there is none.
bool headForDock(World& world, Entity& aircraft);

/// Where an aircraft without a pad goes: the nearest of its house's buildings.
Point refugeOf(const World& world, const Entity& aircraft);

/// Whether another aircraft is in that cell, or bound for it.
bool isTakenInTheAir(const World& world, const Entity* aircraft, Cell cell);

} // namespace sortie
