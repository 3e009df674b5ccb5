#pragma once

#include "core/rules/game_layer.h"

namespace sortie::starcraft {

/// Gives the rules a map's names, hit points and shields of units, and its sounds.
GameLayer mapLayer();

} // namespace sortie::starcraft
