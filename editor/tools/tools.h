#pragma once

namespace sortie {

class Workbench;

/// The tools that every game shares, with the commands and the palette that go with them.
void installTools(Workbench& workbench);

void installSelectTool(Workbench& workbench);
void installAreaTool(Workbench& workbench);
void installPaintTools(Workbench& workbench);
void installEraserTool(Workbench& workbench);
void installPickerTool(Workbench& workbench);
void installObjectTool(Workbench& workbench);
void installWaypointTool(Workbench& workbench);
void installBaseTool(Workbench& workbench);
void installBoundsTool(Workbench& workbench);
void installTagTool(Workbench& workbench);

void installMapClipboard(Workbench& workbench);
void installSelectionCommands(Workbench& workbench);
void installTheaterCommand(Workbench& workbench);

} // namespace sortie
