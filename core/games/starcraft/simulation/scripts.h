#pragma once

#include "core/games/starcraft/simulation/field.h"

// The game's AI scripts that are single commands, and what units do by themselves afterwards.

namespace sortie::starcraft {

bool isScriptSimulated(const QByteArray& script);

/// `present` are all the units in its location, whose middle is `place`.
void runAiScript(Turn turn, const QByteArray& script, HouseId player,
                 const std::vector<Handle>& present, std::optional<Pixel> place);

// One thought.

void roam(Field& field, Unit& unit);
void hunt(Field& field, Unit& unit);
void awaitRescue(Turn turn, Unit& unit);

} // namespace sortie::starcraft
