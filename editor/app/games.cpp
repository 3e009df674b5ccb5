
#include "editor/app/games.h"

#include "core/games/own_game/own_game.h"
#include "core/games/red_alert/openra/openra.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/starcraft.h"
#include "core/project/game_module.h"
#include "editor/games/own_game/art/own_game_art.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/red_alert/art/red_alert_art.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/games/starcraft/art/starcraft_art.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/render/art.h"

namespace sortie {

void addEditorGames()
{
    addGame(redAlertModuleWithOpenRa());
    addArt(redAlertArt());
    addGame(starCraftModule());
    addArt(starCraftArt());
    addGame(ownGameModule());
    addArt(ownGameArt());
}

std::vector<GameInstaller> gameInstallers()
{
    return {installRedAlert, installStarCraft, installOwnGame};
}

} // namespace sortie
