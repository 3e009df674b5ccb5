#pragma once

#include "editor/play/orders/command_menu.h"

namespace sortie {

class CampaignDocument;
class LiveStates;
class MapWorkbench;
class PlayMode;
class SweepStepper;
class ToolSettings;
struct EditorExtensions;

/// The shared parts of one editor, which a game's module is handed to plug into. They outlive the
/// window.
struct EditorServices {
    MapWorkbench& workbench;
    EditorExtensions& extensions;
    ToolSettings& toolSettings;
    PlayMode& play;
    LiveStates& liveStates;
    SweepStepper& sweeps;
    CampaignDocument& campaign;
    CommandMenu director;
};

/// Adds one game's tools, panels, pages and actions.
using GameInstaller = void (*)(const EditorServices& editor);

} // namespace sortie
