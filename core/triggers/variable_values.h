#pragma once

#include "core/triggers/play_state.h"

// Variables in play, death counters included. A counter that each player has stands for that of
// the designer's player.
namespace sortie {

std::int64_t valueOf(const PlayState& state, VariableId variable);
/// Does nothing unless the variable is a counter.
void setCounter(PlayState& state, VariableId variable, std::int64_t value);

} // namespace sortie
