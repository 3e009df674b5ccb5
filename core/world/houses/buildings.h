#pragma once

#include "core/world/tuning.h"

namespace sortie {

void updateBuilding(Sim sim, Entity& building);

/// A building that rises in play, with `cell` as its top-left. Null for a wall, which is an
/// overlay.
Entity* erect(Sim sim, const ObjectType& type, HouseId house, Cell cell);

/// The harvester of a new refinery, or the helicopter of a helipad.
void supplyBuilding(Sim sim, const Entity& building);

/// Puts a unit on the map beside the building. Fails when there is no free cell.
bool leaveBuilding(Sim sim, Entity& unit, const Entity& building);

/// A survivor of a vehicle or a building, or null.
Entity* releaseCrewman(Sim sim, const Entity& wreck, TypeRole role, Cell cell);

/// Adds a destroyed building to the base plan, if it is marked for that.
void planRebuilding(World& world, const Entity& building);

} // namespace sortie
