#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// With a quarry, it is enough to touch that.
void setOff(const Field& field, Unit& unit, Pixel goal, Handle quarry = {});
void chase(const Field& field, Unit& unit, const Unit& quarry);

/// What gathers speed also takes a while to lose it.
void halt(Unit& unit);
int brakingDistanceOf(const Unit& unit);

/// One frame of walking, flying or turning to its target.
void advance(Field& field, Unit& unit);

} // namespace sortie::starcraft
