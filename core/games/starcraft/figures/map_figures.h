#pragma once

#include "core/games/starcraft/figures/figures.h"
#include "core/model/scenario.h"

namespace sortie::starcraft {

/// The stock figures under the map's settings of units, upgrades and technologies.
Figures figuresOf(const Scenario& map);

} // namespace sortie::starcraft
