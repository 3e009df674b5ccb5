#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Shows those players the tiles round a place, until the game next forgets what is in sight.
void reveal(Field& field, Pixel place, int tiles, Players to, bool fromTheAir);

/// What that unit sees, for its owner and those who share its sight.
void lookRound(Field& field, const Unit& unit);

/// Forgets and looks afresh when that is due, and lets detectors find what is hidden.
void refreshSight(Field& field);
void detect(const Field& field, Unit& hidden);

/// Not cloaked or burrowed, or else detected.
bool isExposedTo(const Unit& unit, HouseId player);
bool isSeenBy(const Field& field, const Unit& unit, HouseId player);

} // namespace sortie::starcraft
