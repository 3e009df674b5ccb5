#pragma once

#include "core/project/game_module.h"

namespace sortie {

GameModule ownGameModule();
const RulesetRef& ownGameRuleset();

} // namespace sortie
