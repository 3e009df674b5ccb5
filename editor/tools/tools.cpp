
#include "editor/tools/tools.h"

#include "editor/tools/objects/quick_triggers.h"

namespace sortie {

void installTools(MapWorkbench& workbench, ToolSettings& toolSettings, Routes& routes)
{
    installSelectTool(workbench, toolSettings); // The first is the one to fall back on.
    installAreaTool(workbench, toolSettings);
    installPaintTools(workbench, toolSettings);
    installEraserTool(workbench, toolSettings);
    installPickerTool(workbench, toolSettings);
    installObjectTool(workbench, toolSettings);
    installScatterTools(workbench, toolSettings);
    installWaypointTool(workbench, toolSettings);
    installStartTool(workbench, toolSettings);
    installTagTool(workbench, toolSettings);
    installRouteTool(workbench, routes);
    installRegionTool(workbench, toolSettings);
    installMapClipboard(workbench, toolSettings);
    installSavedStamps(workbench, toolSettings);
    installObjectiveActions(workbench, toolSettings);
    installSelectionCommands(workbench, toolSettings);
    installSymmetry(workbench, toolSettings);
    installTheaterCommand(workbench);
}

} // namespace sortie
