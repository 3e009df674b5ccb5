#pragma once

#include "core/world/tuning.h"

namespace sortie {

// A house's money, power and presence.

void earn(House& house, int credits);

/// Ore beyond the house's storage is lost.
void storeOre(House& house, int credits);

/// Takes stored ore first. Fails, and takes nothing, when the house has too little.
bool spend(House& house, int credits);

int powerOutputOf(const ObjectType& type, int hitPoints);

/// From now on it drains power and stores ore, unless it is still rising.
void connectBuilding(World& world, Entity& building);
void disconnectBuilding(World& world, Entity& building);

/// Adds it to its house's presence at once.
void notePlaced(World& world, const Entity& entity);
void noteBuilt(House& house, const ObjectType& type);

/// Whether a building with that role is present.
bool hasBuilding(const World& world, const House& house, TypeRole role);
bool hasBuilding(const World& world, const House& house, const ObjectType& type);

/// Whether it is given the Soviet kind of helicopter and of mine.
bool isSoviet(const World& world, const House& house);

} // namespace sortie
