
#include "editor/play/play_parts.h"

namespace sortie {

CommandMenu installPlayMode(PlayMode& play, LiveStates& liveStates)
{
    addPlayControls(play);
    addPlayOptions(play);
    addLiveTags(play);
    addRegionMarks(play);
    addPlayPlates(play);
    addOutcomeCard(play);
    addPlayNotices(play);
    addUnitOrders(play);
    const CommandMenu director = addDirector(play);
    addDebugger(play, liveStates);
    return director;
}

} // namespace sortie
