#include "editor/tools/tools.h"

#include "editor/tools/terrain/terrain_tools.h"

namespace sortie {

void installTools(Workbench& workbench)
{
    installSelectTool(workbench); // The first is the one to fall back on.
    installAreaTool(workbench);
    installPaintTools(workbench);
    installTerrainLineTool(workbench);
    installEraserTool(workbench);
    installPickerTool(workbench);
    installObjectTool(workbench);
    installWaypointTool(workbench);
    installBaseTool(workbench);
    installBoundsTool(workbench);
    installTagTool(workbench);

    installMapClipboard(workbench);
    installSelectionCommands(workbench);
    installTheaterCommand(workbench);
    installFittingPieces(workbench);
}

} // namespace sortie
