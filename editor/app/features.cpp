#include "editor/app/features.h"

#include "editor/app/workbench.h"
#include "editor/panels/panels.h"

namespace sortie {

void installFeatures([[maybe_unused]] Workbench& workbench)
{
    // The map.

    // Triggers, teams and settings.
    installPanels(workbench);

    // Checks and analysis.

    // Play mode.

    // The game's own files.

    // StarCraft.

    // The designer's own game.
}

} // namespace sortie
