#pragma once

#include "core/games/starcraft/simulation/field.h"
#include "core/triggers/simulation.h"

namespace sortie::starcraft {

Result<void> giveOrder(Turn turn, Unit& unit, const UnitOrder& order);

/// What a right click on that unit, or on the ground when it is null, would mean.
Intent intentOf(const Field& field, const Unit& unit, const Unit* clicked);

} // namespace sortie::starcraft
