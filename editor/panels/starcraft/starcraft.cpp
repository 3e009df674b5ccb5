#include "editor/panels/starcraft/starcraft.h"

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
}

} // namespace sortie
