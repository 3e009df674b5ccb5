#pragma once

#include "core/games/own_game/own_game.h"
#include "core/games/red_alert/openra/openra.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/starcraft.h"

namespace sortie::test {

/// The games of the test programs.
inline void addStockGames()
{
    addGame(redAlertModuleWithOpenRa());
    addGame(starCraftModule());
    addGame(ownGameModule());
}

} // namespace sortie::test
