#pragma once

#include "core/world/world.h"

namespace sortie {

/// The unit takes the crate in that cell, if there is one.
void openCrate(Sim sim, Entity& finder, Cell cell);

/// Leaves a wooden crate near a wrecked truck.
void dropCrate(World& world, const Entity& truck);

/// Puts down the random crates with which a multiplayer game starts.
void strewCrates(World& world);

/// One frame of those crates: one that has lain too long turns up elsewhere.
void renewCrates(World& world);

} // namespace sortie
