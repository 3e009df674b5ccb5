#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// Whether the rules let anybody build it.
bool isBuildable(const World& world, const ObjectType& type);

/// Whether the house's side, tech level and buildings allow it too.
bool qualifiesFor(const World& world, const House& house, const ObjectType& type);

/// Whether that working building of its house makes that type.
bool canProduce(const World& world, const Entity& factory, const ObjectType& type);

void beginWork(World& world, House& house, const ObjectType& type, EntityId factory);

} // namespace sortie
