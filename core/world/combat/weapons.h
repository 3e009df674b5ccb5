#pragma once

#include "core/world/world.h"

namespace sortie {

/// None when the target is nothing, dead or off the map.
std::optional<Point> aimPointOf(const World& world, const Target& target);

/// The better of its weapons that can hit the target at all, or null.
const Weapon* weaponAgainst(const World& world, const Entity& shooter, const Target& target);

/// From how far it can hit the target's mark; 0 when it cannot.
int reachAgainst(const World& world, const Entity& shooter, const Target& target);
bool isInRange(const World& world, const Entity& shooter, const Target& target);

/// A guard judges by the centre, so it may choose a building whose mark it cannot reach.
bool seemsInRange(const World& world, const Entity& shooter, const Entity& other);

/// Forgets a target that is gone, cloaked, or out of reach for good.
void dropLostTarget(const World& world, Entity& shooter);

/// One frame of turning and firing on the ground. Answers whether it must stand still for it.
bool aimAndFire(Sim sim, Entity& shooter);

/// Fires at its target now.
void fire(Sim sim, Entity& shooter);
void flyShots(Sim sim);

} // namespace sortie
