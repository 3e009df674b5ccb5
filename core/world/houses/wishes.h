#pragma once

#include "core/world/houses/stock.h"

namespace sortie {

// A house holds one wish for each kind of object, until a factory takes it.

/// Fills the empty wishes from its teams, its base plan and the needs of its base.
void makeWishes(World& world, House& house);

/// From now on its factories take its wishes.
void startProducing(World& world, House& house);

/// The next is made in the house's turn of this frame.
void dropWish(House& house, ObjectKind kind);

/// The most urgent need of a house that builds its own base, or null.
const ObjectType* neededBuilding(World& world, const House& house, const Stock& stock);

/// The first entry that does not stand, of that type if one is given. Null when there is none.
const PlannedBuilding* nextInBasePlan(const World& world, const ObjectType* only = nullptr);

/// Adds a destroyed building to the base plan, if it is marked for that.
void planRebuilding(World& world, const Entity& building);

} // namespace sortie
