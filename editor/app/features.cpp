#include "editor/app/features.h"

#include "editor/app/game/game_features.h"
#include "editor/app/help/manual.h"
#include "editor/app/workbench.h"
#include "editor/canvas/minimap.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/panels/open/own_game.h"
#include "editor/panels/palette/palette.h"
#include "editor/panels/panels.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/panels/solver/solver_panel.h"
#include "editor/panels/starcraft/starcraft.h"
#include "editor/panels/tests/tests_panel.h"
#include "editor/play/campaign/campaigns.h"
#include "editor/play/features.h"
#include "editor/tools/tools.h"

namespace sortie {

void installFeatures(Workbench& workbench)
{
    // The map.
    installTools(workbench);
    installOverlays(workbench);
    installMinimap(workbench);
    installPalette(workbench);

    // Triggers, teams and settings.
    installPanels(workbench);

    // Checks and analysis.
    installProblems(workbench);
    installSolver(workbench);
    installMissionTests(workbench);
    installManual(workbench);

    // Play mode.
    installPlayMode(workbench);
    installCampaigns(workbench);

    // The game's own files.
    installGameFolder(workbench);

    // StarCraft.
    installStarCraft(workbench);

    // The designer's own game.
    installOwnGame(workbench);
}

} // namespace sortie
