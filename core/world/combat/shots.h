#pragma once

#include "core/world/combat/weapons.h"

namespace sortie {

/// Fires at its target now, or at that place instead, and begins to reload.
void fire(Sim sim, Entity& shooter, Slot slot, std::optional<Point> place = {});

/// A shot that comes from no gun, flying from one point to another.
void loose(World& world, const Weapon& weapon, Point from, Point to, EntityId firer = {});

/// One frame of every shot.
void flyShots(Sim sim);

} // namespace sortie
