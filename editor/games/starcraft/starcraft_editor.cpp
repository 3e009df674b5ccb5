
#include "editor/games/starcraft/starcraft_editor.h"

#include "core/games/starcraft/map_facts.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/editor_services.h"

namespace sortie {
namespace {

std::optional<Point> playersStartLocation(const Scenario& map)
{
    return onlyStarCraft.admits(map.ruleset) ? startLocationOf(map, map.settings.player)
                                             : std::nullopt;
}

} // namespace

void installStarCraft(const EditorServices& editor)
{
    installTerrainPalette(editor.workbench, editor.toolSettings, editor.extensions);
    installTerrainBrush(editor.workbench, editor.toolSettings);
    installDoodadTool(editor.workbench, editor.toolSettings);
    installSpriteTool(editor.workbench, editor.toolSettings);
    installFogTool(editor.workbench, editor.toolSettings);
    installTerrainOverlays(editor.workbench);
    installWholeMapCommands(editor.workbench);
    installStarCraftFolder(editor.workbench);

    installLocationTool(editor.workbench, editor.toolSettings);
    editor.extensions.openingPlaces.push_back(playersStartLocation);

    installStarCraftSettings(editor.extensions);
    installUnitPages(editor.extensions);
    installLocationPage(editor.extensions);
    installFiguresPanel(editor.workbench);
    installBriefingPanel(editor.workbench);
    installSounds(editor.workbench);
    installHyperTriggers(editor.workbench);

    installTriggerText(editor.workbench);
    installTriggerTextFiles(editor.workbench);
    installMapEncoding(editor.workbench, editor.extensions);

    installSlotControls(editor.play, editor.director);
    installCommandsPanel(editor.play);
    installDeskRecorder(editor.play);
    installCountersPanel(editor.sweeps);

    editor.extensions.manualPages.push_back(
        {"tutorial-starcraft", Tr::mark("Tutorial: StarCraft"), "editing", onlyStarCraft});
    editor.extensions.manualPages.push_back(
        {"starcraft-terrain", Tr::mark("StarCraft terrain"), "triggers-and-teams"});
    editor.extensions.manualPages.push_back(
        {"starcraft-settings", Tr::mark("StarCraft settings and texts"), "region-triggers"});
    editor.extensions.manualPages.push_back(
        {"starcraft-files", Tr::mark("StarCraft files"), "file-format"});
    editor.extensions.manualPages.push_back(
        {"starcraft-play", Tr::mark("Playing a StarCraft map"), "debugging"});
}

} // namespace sortie
