#pragma once

namespace sortie {

class PlayMode;
class Workbench;

/// Play mode and the debugger, with all their actions and panels.
void installPlayMode(Workbench& workbench);

// Its parts.
void addPlayControls(PlayMode& play);
void addPlayOptions(PlayMode& play);
void addLiveTags(PlayMode& play);
void addPlayPlates(PlayMode& play);
void addOutcomeCard(PlayMode& play);
void addPlayNotices(PlayMode& play);
void addUnitOrders(PlayMode& play);
void addDirector(PlayMode& play);
void addBuildPanel(PlayMode& play);
void addDebugger(PlayMode& play);

} // namespace sortie
