#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// That part of a missile's damage: 1 is all, and 4 a quarter.
void hit(Turn turn, const Missile& missile, Unit& victim, int divisor);

/// A death that counts, and a kill for that player if it is another.
void die(Turn turn, Unit& victim, HouseId killer);

/// One frame of shields, hit points and energy coming back, and of burning down.
void recover(Turn turn, Unit& unit);

} // namespace sortie::starcraft
