#pragma once

#include "core/world/world.h"

namespace sortie {

// When a house that builds its own base attacks, and what it sells.

/// What the house decides every five seconds or so.
void reviewStrategy(Sim sim, House& house);

/// It sells every building, and all its units hunt.
void sellUp(Sim sim, const House& house);

/// The building's house remembers the attack, and makes the attacker's house its enemy.
void noteAttack(World& world, Entity& building, const Entity& attacker);

} // namespace sortie
