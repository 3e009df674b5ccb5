#pragma once

#include "core/world/world.h"

namespace sortie {

/// A computer house calls defenders to a building or a harvester.
void raiseAlarm(Sim sim, const Entity& victim, Entity& attacker);

/// What the victim, its team and its house do about a hit. The attacker may be null.
void reactToHit(Sim sim, Entity& victim, Entity* attacker);

/// A computer's vehicle runs its attacker over, or if it is a harvester flees and calls for help.
void resent(Sim sim, Entity& vehicle, Entity& attacker);

} // namespace sortie
