#pragma once

#include "core/model/scenario.h"

namespace sortie {

/// Gives a scenario of one floor what a new map has: plain ground, Anywhere and eight human slots.
void setUpStarCraft(Scenario& scenario);

} // namespace sortie
