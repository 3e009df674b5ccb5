#include "editor/app/assembly.h"

#include "editor/app/dialogs/dialogs.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/manual.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/canvas/editing_scene.h"
#include "editor/canvas/minimap.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/panels/campaign/campaign_panel.h"
#include "editor/panels/palette/palette.h"
#include "editor/panels/panels.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/panels/schedule/schedule_panel.h"
#include "editor/panels/solver/solver_panel.h"
#include "editor/panels/tests/tests_panel.h"
#include "editor/panels/trials/trial_runner.h"
#include "editor/panels/trials/trials_panel.h"
#include "editor/play/campaign/campaign_document.h"
#include "editor/play/campaign/campaign_play.h"
#include "editor/play/live_states.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/play/scan/scan_play.h"
#include "editor/play/scan/sweep_stepper.h"
#include "editor/tools/routes/route.h"
#include "editor/tools/tool_settings.h"
#include "editor/tools/tools.h"

namespace sortie {
namespace {

void installShellParts(Shell& shell, const EditorExtensions& extensions)
{
    shell.setEditingScene(makeEditingScene(shell));
    installNewDialog(shell);
    installOpenCommands(shell);
    installSaveCommands(shell);
    installImageExport(shell);
    installRecovery(shell);
    installFileWatching(shell);
    installEncodingDialog(shell, extensions);
    installPreferencesDialog(shell);
    installCommandPalette(shell);
    installWelcomePage(shell);
    installEditCommands(shell);
    installFieldKeys(shell);
    installWindowCommands(shell);
    installStatusBar(shell);
    installViewMemory(shell, extensions);
}

} // namespace

EditorServices assembleEditor(Shell& shell, EditorExtensions& extensions,
                              const std::vector<GameInstaller>& games)
{
    // Menus and tabs follow this order. Each service is a child of the shell, or of another.
    installShellParts(shell, extensions);

    auto& toolSettings = *new ToolSettings(shell);
    auto& routes = *new Routes(shell);
    installTools(shell, toolSettings, routes);
    installOverlays(shell);
    installMinimap(shell);
    installPalette(shell, toolSettings, extensions);

    auto& liveStates = *new LiveStates(&shell);
    installPanels(shell, extensions, liveStates, routes);
    installProblems(shell);

    auto& play = *new PlayMode(shell);
    auto& trials = *new TrialRunner(play);
    installSchedule(trials);
    installSolver(play);
    installMissionTests(play);
    installTrials(trials);
    installManual(shell, extensions);
    const CommandMenu director = installPlayMode(play, liveStates);

    auto& campaign = *new CampaignDocument(shell);
    installCampaignPanel(campaign, installCampaignPlay(play, campaign));

    auto& sweeps = *new SweepStepper(play);
    installScanPlay(sweeps);

    const EditorServices services{shell,      extensions, toolSettings, play,
                                  liveStates, sweeps,     campaign,     director};
    for (const GameInstaller install : games)
        install(services);
    return services;
}

} // namespace sortie
