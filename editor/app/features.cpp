#include "editor/app/features.h"

#include "editor/app/workbench.h"

namespace sortie {

void installFeatures([[maybe_unused]] Workbench& workbench)
{
    // The map.

    // Triggers, teams and settings.

    // Checks and analysis.

    // Play mode.

    // The game's own files.

    // StarCraft.

    // The designer's own game.
}

} // namespace sortie
