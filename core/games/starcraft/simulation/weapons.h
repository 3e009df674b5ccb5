#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Begins an attack if it can now. Otherwise it sees to it that it thinks again in time.
void tryToAttack(Field& field, Unit& unit, const Unit& target);

/// Fires the shots of its attack that are due.
void keepAttacking(Turn turn, Unit& unit);

/// Spends itself on that target.
void blowUp(Turn turn, Unit& unit, const Unit& target);

void flyMissiles(Turn turn);

} // namespace sortie::starcraft
