
#include "editor/games/starcraft/starcraft_editor.h"

#include "core/games/starcraft/map_facts.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/editor_services.h"

namespace sortie {
namespace {

/// Every StarCraft tileset begins with its plain grounds, each a left and a right group.
std::vector<Piece> plainGrounds()
{
    std::vector<Piece> pieces;
    constexpr int inEveryTileset = 7;
    for (int ground = 1; ground <= inEveryTileset; ++ground) {
        TileGrid pair(2, 1, {static_cast<std::uint16_t>(2 * ground)});
        pair.set({1, 0}, {static_cast<std::uint16_t>(2 * ground + 1)});
        const QString name = Tr::tr("Ground %1").arg(ground);
        pieces.push_back(
            {PaletteTab::Terrain, name, name, Tr::tr("Plain ground"), TileStamp{pair}});
    }
    return pieces;
}

std::optional<Point> playersStartLocation(const Scenario& map)
{
    return onlyStarCraft.admits(map.ruleset) ? startLocationOf(map, map.settings.player)
                                             : std::nullopt;
}

} // namespace

void installStarCraft(const EditorServices& editor)
{
    installLocationTool(editor.workbench, editor.toolSettings);
    editor.extensions.paletteAdditions.push_back({onlyStarCraft, plainGrounds});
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
    installCountersPanel(editor.sweeps);

    editor.extensions.manualPages.push_back(
        {"starcraft-settings", Tr::mark("StarCraft settings and texts"), "region-triggers"});
    editor.extensions.manualPages.push_back(
        {"starcraft-files", Tr::mark("StarCraft files"), "file-format"});
    editor.extensions.manualPages.push_back(
        {"starcraft-play", Tr::mark("Playing a StarCraft map"), "scan-triggers"});
}

} // namespace sortie
