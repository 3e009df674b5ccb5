#pragma once

#include "core/project/game_module.h"

namespace sortie {

GameModule starCraftModule();
const RulesetRef& starCraftRuleset();

} // namespace sortie
