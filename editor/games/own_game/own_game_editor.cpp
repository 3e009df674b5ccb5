
#include "editor/games/own_game/own_game_editor.h"

#include "editor/panels/editor_extensions.h"
#include "editor/panels/editor_services.h"

namespace sortie {

void installOwnGame(const EditorServices& editor)
{
    installTileTriggerTool(editor.workbench, editor.toolSettings);
    installSheetTerrainTool(editor.workbench, editor.toolSettings);

    installSheetPalette(editor.workbench, editor.toolSettings, editor.extensions);
    installTileAnimation(editor.workbench);
    installCharacterFields(editor.toolSettings, editor.extensions);
    installTilePages(editor.workbench, editor.toolSettings, editor.extensions);
    installDialoguePage(editor.toolSettings, editor.extensions);
    installStoryTable(editor.workbench, editor.extensions, editor.liveStates);
    installFloorCommands(editor.workbench);
    installFloorPage(editor.extensions);
    installLayersPanel(editor.workbench);
    installHeroPage(editor.toolSettings, editor.extensions);
    installSheetsDialog(editor.workbench, editor.toolSettings);

    installHeroPlay(editor.play);
    installHeroMarks(editor.play);

    editor.extensions.manualPages.push_back(
        {"tutorial-own-game", Tr::mark("Tutorial: your own game"), "editing", onlyOwnGame});
    editor.extensions.manualPages.push_back({"own-game", Tr::mark("Your own game"), "runtime"});
    editor.extensions.manualPages.push_back({"tiled", Tr::mark("Working with Tiled"), "runtime"});
}

} // namespace sortie
