#pragma once

#include "editor/workbench/availability.h"

namespace sortie {

class CampaignDocument;
class MapWorkbench;
class PlayMode;
class ToolSettings;
struct EditorServices;
struct EditorExtensions;

/// All of the editor that only Red Alert has.
void installRedAlert(const EditorServices& editor);

inline constexpr GameFilter onlyRedAlert("red-alert");

/// The tool that lays shores, cliffs, rivers and roads along a drag.
void installTerrainLineTool(MapWorkbench& workbench, ToolSettings& toolSettings);

/// The switch that narrows the palette to what joins the piece under the mouse.
void installFittingPieces(MapWorkbench& workbench, ToolSettings& toolSettings,
                          EditorExtensions& extensions);

void installBaseTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installBasePlanOverlay(MapWorkbench& workbench);
void installEnemyRecipe(MapWorkbench& workbench, EditorExtensions& extensions);
void installBoundsTool(MapWorkbench& workbench, ToolSettings& toolSettings);

void installMissionSettings(EditorExtensions& extensions);
void installBriefingPage(EditorExtensions& extensions);

void installOtherKeysPage(EditorExtensions& extensions);
void installPublishing(CampaignDocument& campaign);

/// What the computer does with a building, and what export makes of a region trigger.
void installRedAlertFields(EditorExtensions& extensions);

void installBuildPanel(PlayMode& play);
void installCarriedState(PlayMode& play);

} // namespace sortie
