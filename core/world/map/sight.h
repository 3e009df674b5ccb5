#pragma once

#include "core/world/world.h"

namespace sortie {

/// Lifts the shroud round a cell. A radius above 10 lifts nothing, as in the game.
void revealCircle(Sim sim, Cell centre, int radius);

/// Lifts the shroud round it, if the player shares its house's sight.
void look(Sim sim, const Entity& entity);

/// The player's discovered objects look, and with `allies` so do the buildings of its allies.
void lookAroundForPlayer(Sim sim, bool allies);

void discover(Sim sim, Entity& entity);

/// Discovers it if it stands on a revealed cell or overhangs one.
void discoverIfInSight(Sim sim, Entity& entity);

} // namespace sortie
