#pragma once

#include "core/model/scenario.h"

namespace sortie {

/// Whether a text that players or the designer read is not valid in the map's encoding.
bool hasGarbledText(const Scenario& map);

std::optional<Point> startLocationOf(const Scenario& map, HouseId player);

} // namespace sortie
