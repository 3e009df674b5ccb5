#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// The gaps between which a unit can hit.
struct Reach {
    int least = 0;
    int most = 0;
};

const Attack& attackAgainst(const Field& field, const Unit& unit, const Unit& target);

/// None when it has nothing that hits that target.
std::optional<Reach> reachAgainst(const Field& field, const Unit& unit, const Unit& target);
bool isArmed(const Field& field, const Unit& unit);
bool canAttack(const Field& field, const Unit& unit, const Unit& target);
int gapTo(const Field& field, const Unit& unit, const Unit& target);

/// Seen, and near enough by the time that it has stopped.
bool isInReach(const Field& field, const Unit& unit, const Unit& target);

/// Of the best class of enemy that it would pick a fight with: the nearest, or any.
const Unit* nearestPrey(const Field& field, const Unit& unit);
const Unit* randomPrey(Field& field, const Unit& unit);

/// Changes to whoever hit it, or to a better class of target, when its own is not the best.
void reconsiderTarget(const Field& field, Unit& unit);

/// The victim, and its owner's units nearby, turn on the attacker or run.
void provoke(Field& field, Unit& victim, const Unit& shooter);

} // namespace sortie::starcraft
