#pragma once

#include "core/project/game_module.h"

namespace sortie {

GameModule redAlertModule();
const RulesetRef& redAlertRuleset();

} // namespace sortie
