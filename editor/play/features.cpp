#include "editor/play/features.h"

#include "editor/play/open/own_game_play.h"
#include "editor/play/play_mode.h"

namespace sortie {

void installPlayMode(Workbench& workbench)
{
    PlayMode& play = PlayMode::of(workbench);
    addPlayControls(play);
    addPlayOptions(play);
    addLiveTags(play);
    addStoryMarks(play);
    addHeroPlay(play);
    addPlayPlates(play);
    addOutcomeCard(play);
    addPlayNotices(play);
    addUnitOrders(play);
    addDirector(play);
    addBuildPanel(play);
    addDebugger(play);
}

} // namespace sortie
