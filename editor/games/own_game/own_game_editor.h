#pragma once

#include "editor/workbench/availability.h"

namespace sortie {

class LiveStates;
class MapWorkbench;
class PlayMode;
class ToolSettings;
struct EditorServices;
struct EditorExtensions;

/// All of the editor that only a designer's own game has: tile triggers, dialogues, floors, the
/// hero and the designer's art.
void installOwnGame(const EditorServices& editor);

inline constexpr GameFilter onlyOwnGame("open");

void installTileTriggerTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installSheetTerrainTool(MapWorkbench& workbench, ToolSettings& toolSettings);

void installSheetPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                         EditorExtensions& extensions);
void installTileAnimation(MapWorkbench& workbench);
void installCharacterFields(const ToolSettings& toolSettings, EditorExtensions& extensions);
void installTilePages(MapWorkbench& workbench, const ToolSettings& toolSettings,
                      EditorExtensions& extensions);
void installDialoguePage(const ToolSettings& toolSettings, EditorExtensions& extensions);
void installStoryTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                       const LiveStates& liveStates);
void installFloorCommands(MapWorkbench& workbench);
void installFloorPage(EditorExtensions& extensions);
void installLayersPanel(MapWorkbench& workbench);
void installHeroPage(const ToolSettings& toolSettings, EditorExtensions& extensions);
void installSheetsDialog(MapWorkbench& workbench, const ToolSettings& toolSettings);

/// Dialogues and shops over the canvas, the hero's figures, and walking by keys and clicks.
void installHeroPlay(PlayMode& play);

/// The hero's route, and what each battle would cost.
void installHeroMarks(PlayMode& play);

} // namespace sortie
