#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Whether that transport or bunker would take it now.
bool canBoard(const Field& field, const Unit& unit, const Unit& carrier);
void board(Turn turn, Unit& unit, Unit& carrier);
void disembark(Turn turn, Unit& passenger, Pixel place);

/// Those for whom there is no room outside stay.
void unloadAll(Turn turn, Unit& carrier);

/// One thought of a unit that is to go into its target. An idle transport comes to meet it.
void headInside(Turn turn, Unit& unit);

} // namespace sortie::starcraft
