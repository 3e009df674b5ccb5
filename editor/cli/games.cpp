
#include "editor/cli/games.h"

#include "core/games/own_game/own_game.h"
#include "core/games/red_alert/openra/openra.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/starcraft.h"
#include "core/project/game_module.h"
#include "editor/games/own_game/art/own_game_art.h"
#include "editor/games/red_alert/art/red_alert_art.h"
#include "editor/games/starcraft/art/starcraft_art.h"
#include "editor/render/art.h"

namespace sortie::cli {

void addGames()
{
    addGame(redAlertModuleWithOpenRa());
    addArt(redAlertArt());
    addGame(starCraftModule());
    addArt(starCraftArt());
    addGame(ownGameModule());
    addArt(ownGameArt());
}

} // namespace sortie::cli
