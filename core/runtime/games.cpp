#include "core/runtime/games.h"

#include "core/games/own_game/own_game.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/starcraft.h"

#include <mutex>

namespace sortie {

void addRuntimeGames()
{
    static std::once_flag added;
    std::call_once(added, [] {
        addGame(redAlertModule());
        addGame(ownGameModule());
        addGame(starCraftModule());
    });
}

} // namespace sortie
