#pragma once

#include "core/world/world.h"

namespace sortie {

/// A computer house decides what it wants, and its idle factories start on that.
void planProduction(World& world, House& house);

/// Places a finished building by the base plan, or near the base. Fails while something is in the
/// way.
bool placeForComputer(Sim sim, House& house, const ObjectType& type);

/// From time to time, a house that builds its own base sends most of its army hunting.
void planAttack(World& world, House& house);

} // namespace sortie
