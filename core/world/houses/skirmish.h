#pragma once

#include "core/world/frame.h"

namespace sortie {

// The start and the end of a multiplayer game, under the game's default settings.

/// Gives each player's house its country, money and level.
void seatPlayers(World& world, const WorldOptions& options);

/// Gives each its construction vehicle and its starting units.
void deployPlayers(Sim sim, const WorldOptions& options);

/// A player that has nothing left is out.
void checkForDefeat(World& world, const House& house);

} // namespace sortie
