#pragma once

#include "core/world/world.h"

namespace sortie {

/// One frame of fading or surfacing, for something that can cloak.
void updateCloak(Sim sim, Entity& entity);

/// If it is hidden or fading, it begins to show itself.
void surface(Entity& entity);

/// A hidden unit that has come alongside an enemy with sensors is found out.
void betrayToSensors(const World& world, Entity& unit);

} // namespace sortie
