#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// One frame of a unit's task. Most of that waits for its next thought, which comes every ninth.
void attendToTask(Turn turn, Unit& unit);

} // namespace sortie::starcraft
