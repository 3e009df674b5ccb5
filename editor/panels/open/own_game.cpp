#include "editor/panels/open/own_game.h"

namespace sortie {

void installOwnGame(Workbench& workbench)
{
    installRegionTool(workbench);
    installTileTriggerTool(workbench);
    installRegionPages(workbench);
    installTilePages(workbench);
    installDialoguePage(workbench);
    installStoryTable(workbench);
    installFloorCommands(workbench);
    installFloorPage(workbench);
    installLayersPanel(workbench);
    installHeroPage(workbench);
    installOwnArtDialog(workbench);
}

} // namespace sortie
