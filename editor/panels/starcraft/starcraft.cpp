#include "editor/panels/starcraft/starcraft.h"

#include "editor/play/starcraft/scan_play.h"

namespace sortie {

void installStarCraft(Workbench& workbench)
{
    installScanTriggers(workbench);
    installStarCraftSettings(workbench);
    installUnitPages(workbench);
    installLocationPage(workbench);
    installLocationTool(workbench);
    installTriggerText(workbench);
    installTriggerTextFiles(workbench);
    installScanPlay(workbench);
}

} // namespace sortie
