#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// One frame of a building's life apart from fighting. Sets when it needs the next.
void updateBuilding(Sim sim, Entity& building);

/// A building that rises in play, with `cell` as its top-left. Null for a wall, which is an
/// overlay.
Entity* erect(Sim sim, const ObjectType& type, HouseId house, Cell cell);

/// The harvester of a refinery or the helicopter of a helipad, once it has opened.
void handOverGift(Sim sim, Entity& building);

} // namespace sortie
