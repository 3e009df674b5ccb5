#pragma once

#include "core/world/tuning.h"

namespace sortie {

// Where buildings may go. `corner` is the top-left of a building's box.

/// Reads the scenario's loose aprons, and gives each wall to the house of the nearest building.
void preparePlots(World& world);
void layApron(World& world, const Entity& building);
void liftApron(World& world, const Entity& building);

/// Whether it and its apron find firm ground, free of overlays, aprons and all but `builder`.
bool isClearToBuild(const World& world, const ObjectType& type, Cell corner,
                    EntityId builder = noEntity);

bool isNearBase(const World& world, HouseId house, const ObjectType& type, Cell corner);

/// Asks the house's friends to leave. Answers whether anything but `builder` stands there now.
bool clearSite(World& world, HouseId house, const ObjectType& type, Cell corner,
               EntityId builder = noEntity);

} // namespace sortie
