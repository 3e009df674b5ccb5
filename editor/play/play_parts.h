#pragma once

#include "editor/play/orders/command_menu.h"

namespace sortie {

class LiveStates;
class PlayMode;

/// Play mode's actions and panels, and the debugger. Answers the Director menu, for games to add
/// to.
CommandMenu installPlayMode(PlayMode& play, LiveStates& liveStates);

void addPlayControls(PlayMode& play);
void addPlayOptions(PlayMode& play);
void addLiveTags(PlayMode& play);
void addRegionMarks(PlayMode& play); ///< Regions with who is inside, and noises.
void addPlayPlates(PlayMode& play);
void addOutcomeCard(PlayMode& play);
void addPlayNotices(PlayMode& play);
void addUnitOrders(PlayMode& play);
CommandMenu addDirector(PlayMode& play);
void addDebugger(PlayMode& play, LiveStates& liveStates);

} // namespace sortie
