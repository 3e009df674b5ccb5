
#include "editor/games/red_alert/red_alert_editor.h"

#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/editor_services.h"

namespace sortie {

void installRedAlert(const EditorServices& editor)
{
    installTerrainLineTool(editor.workbench, editor.toolSettings);
    installFittingPieces(editor.workbench, editor.toolSettings, editor.extensions);
    installBaseTool(editor.workbench, editor.toolSettings);
    installBasePlanOverlay(editor.workbench);
    installBoundsTool(editor.workbench, editor.toolSettings);

    installEnemyRecipe(editor.workbench, editor.extensions);
    installMissionSettings(editor.extensions);
    installBriefingPage(editor.extensions);
    installOtherKeysPage(editor.extensions);
    installRedAlertFields(editor.extensions);

    installBuildPanel(editor.play);
    installCarriedState(editor.play);
    installGameFolder(editor.workbench);
    installPublishing(editor.campaign);

    std::vector<ManualPageAddition>& manual = editor.extensions.manualPages;
    manual.push_back({"tutorial", Tr::mark("Tutorial: Red Alert"), "editing", onlyRedAlert});
    manual.push_back({"terrain", Tr::mark("Terrain that joins itself"), "triggers-and-teams"});
    manual.push_back({"designing", Tr::mark("Designing a mission"), "event-triggers"});
    manual.push_back({"publishing", Tr::mark("Publishing"), "file-format"});
    manual.push_back({"game-folder", Tr::mark("Game folder"), "file-format"});
    manual.push_back({"red-alert-files", Tr::mark("Red Alert files"), "file-format"});
}

} // namespace sortie
