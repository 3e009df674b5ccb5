#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"

#include <variant>

namespace sortie {

/// Something in a scenario that can be selected, linked to or blamed. None is the scenario itself.
using ElementRef = std::variant<std::monostate, TriggerId, TeamId, ObjectId, WaypointId, VariableId,
                                RegionId, DialogueId, FloorId, HouseId, Cell>;

} // namespace sortie
