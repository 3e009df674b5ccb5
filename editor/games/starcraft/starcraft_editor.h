#pragma once

#include "editor/workbench/availability.h"

namespace sortie {

class CommandMenu;
class MapWorkbench;
class PlayMode;
class SweepStepper;
class ToolSettings;
struct EditorServices;
struct EditorExtensions;

/// All of the editor that only StarCraft has.
void installStarCraft(const EditorServices& editor);

inline constexpr GameFilter onlyStarCraft("starcraft");

/// Draws with the user's own copy of the game, once a preference names it.
void installStarCraftFolder(MapWorkbench& workbench);

void installLocationTool(MapWorkbench& workbench, ToolSettings& toolSettings);

void installStarCraftSettings(EditorExtensions& extensions);
void installUnitPages(EditorExtensions& extensions);
void installLocationPage(EditorExtensions& extensions);
void installFiguresPanel(MapWorkbench& workbench);
void installBriefingPanel(MapWorkbench& workbench);
void installSounds(MapWorkbench& workbench);
void installHyperTriggers(MapWorkbench& workbench);

void installTriggerText(MapWorkbench& workbench);
void installTriggerTextFiles(MapWorkbench& workbench);

/// Guesses the encoding of a map, and remembers the chosen one, for which its file has no place.
void installMapEncoding(MapWorkbench& workbench, EditorExtensions& extensions);

/// The seat and the speed beside the Play button, and the director's commands for its counters.
void installSlotControls(PlayMode& play, const CommandMenu& director);
void installCommandsPanel(PlayMode& play);
void installDeskRecorder(PlayMode& play);
void installCountersPanel(SweepStepper& stepper);

} // namespace sortie
