#pragma once

#include "core/edit/clip.h"

#include <QPoint>

namespace sortie {

class MapWorkbench;
class Routes;
class ToolSettings;

/// The tools that games share, with the commands that go with them.
void installTools(MapWorkbench& workbench, ToolSettings& toolSettings, Routes& routes);

void installSelectTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installAreaTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installPaintTools(MapWorkbench& workbench, ToolSettings& toolSettings);
void installScatterTools(MapWorkbench& workbench, ToolSettings& toolSettings);
void installEraserTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installPickerTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installObjectTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installWaypointTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installStartTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installTagTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installRegionTool(MapWorkbench& workbench, ToolSettings& toolSettings);

/// Draws the routes of the selected teams on the map, and adds the tool that edits them.
void installRouteTool(MapWorkbench& workbench, Routes& routes);

void installMapClipboard(MapWorkbench& workbench, ToolSettings& toolSettings);

/// The marked area, or else the selected objects.
std::optional<Clip> clipOfSelection(MapWorkbench& workbench, ToolSettings& toolSettings);
void beginPasting(MapWorkbench& workbench, ToolSettings& toolSettings, const Clip& clip);

/// Clips that are kept in files, for use in any map.
void installSavedStamps(MapWorkbench& workbench, ToolSettings& toolSettings);

/// What can be done with the selection, at that place of the canvas.
void showMapMenu(MapWorkbench& workbench, ToolSettings& toolSettings, QPoint position);

/// Flips or turns what is about to be pasted, and answers whether there is any.
bool flipPaste(MapWorkbench& workbench, std::uint8_t flips);

void installSymmetry(MapWorkbench& workbench, ToolSettings& toolSettings);
void installSelectionCommands(MapWorkbench& workbench, ToolSettings& toolSettings);
void installTheaterCommand(MapWorkbench& workbench);

} // namespace sortie
