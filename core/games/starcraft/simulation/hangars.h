#pragma once

#include "core/games/starcraft/simulation/field.h"

// Carriers and Reavers fight with the Interceptors and Scarabs that they carry.

namespace sortie::starcraft {

/// What its hangar holds; none for a unit without one.
std::optional<UnitNumber> hangarTypeOf(const Field& field, const Unit& unit);
int countInHangar(const Unit& unit);
int roomInHangar(const Field& field, const Unit& unit);

/// Answers whether there was room.
bool addToHangar(Turn turn, Unit& unit);

/// Sends the next one out, if it is time.
void launchAt(Turn turn, Unit& unit, const Unit& target);

// One thought of an Interceptor.

void strafe(Turn turn, Unit& unit);
void dock(Turn turn, Unit& unit);

} // namespace sortie::starcraft
