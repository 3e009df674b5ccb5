#pragma once

#include "core/games/starcraft/settings/allowances.h"
#include "editor/forms/field.h"

namespace sortie {

/// What the game, all players and each player allow of the item that `number` answers.
Field* allowanceField(MapWorkbench& workbench, starcraft::Subject subject,
                      std::function<int()> number);

} // namespace sortie
