#pragma once

#include "core/world/world.h"

namespace sortie {

// How Red Alert's vehicles and ships move: they turn on the spot, and then drive fixed curves.

/// Forgets its route, and sets off at once if it stands.
void redirectVehicle(World& world, Entity& vehicle);
void turnOnTheSpot(const World& world, Entity& vehicle);
void drive(Sim sim, Entity& vehicle);

} // namespace sortie
