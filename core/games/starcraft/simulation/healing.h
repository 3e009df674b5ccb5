#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

bool canHeal(const Field& field, const Unit& medic, const Unit& patient);

/// Answers whether it has set out to heal somebody.
bool lookForPatient(const Field& field, Unit& medic);

/// One frame of going to its patient, or of healing.
void heal(Field& field, Unit& medic);

} // namespace sortie::starcraft
