// The preference that names the user's copy of StarCraft, and the maps that follow it.

#include "core/games/starcraft/art/indexed_pictures.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/stand_in_notice.h"
#include "editor/widgets/folder_field.h"
#include "editor/workbench/installed_game.h"
#include "editor/workbench/preferences.h"

#include <QFormLayout>

namespace sortie {
namespace {

const Preference<QString> starCraftFolderPreference{"starcraft/folder"};

QString summaryOfStarCraftFolder(const QString& path)
{
    if (path.isEmpty())
        return Tr::tr(
            "With a folder of StarCraft 1.16.1, or of files extracted from Remastered, Sortie "
            "draws the game’s own tiles and units.");
    if (!StarCraftFolder::isOne(path))
        return Tr::tr("This folder has neither StarDat.mpq nor a folder called tileset.");
    const StarCraftFolder folder(path);
    int found = 0;
    for (int theater = 0; theater < terrain::tilesetCount; ++theater)
        found += TilePictureFiles::read(folder, terrain::Tileset::of(theater)) ? 1 : 0;
    return (QStringList(Tr::tr("Tilesets found: %1 of %2.").arg(found).arg(terrain::tilesetCount))
            + folder.notes())
        .join('\n');
}

QWidget* makeStarCraftPreferences(MapWorkbench& workbench)
{
    Preferences& preferences = workbench.preferences();
    auto* page = new QWidget;
    addFolderField(*new QFormLayout(page), Tr::tr("StarCraft folder"),
                   preferences.get(starCraftFolderPreference), summaryOfStarCraftFolder,
                   [&preferences](const QString& folder) {
                       preferences.set(starCraftFolderPreference, folder);
                   });
    return page;
}

void useStarCraftFolder(MapWorkbench& workbench, Document& document)
{
    const QString folder = workbench.preferences().get(starCraftFolderPreference);
    if (!onlyStarCraft.admits(document.scenario().ruleset)
        || folder == document.project().artFolder)
        return;
    document.useGameFiles({folder});
    reportStandInArt(workbench, document);
}

} // namespace

void installStarCraftFolder(MapWorkbench& workbench)
{
    workbench.addPreferencePage(
        {Tr::tr("StarCraft"), [&workbench] { return makeStarCraftPreferences(workbench); }});
    adoptInstalledGame(workbench, starCraftFolderPreference,
                       {.title = Tr::tr("StarCraft"),
                        .telltale = "StarDat.mpq",
                        .registryValues = {"Blizzard Entertainment/Starcraft/InstallPath"},
                        .usualFolders = {"StarCraft"}});
    QObject::connect(&workbench, &Workbench::documentAdded, [&workbench](Document* document) {
        // One that --game-dir named comes first.
        if (document->project().artFolder.isEmpty())
            useStarCraftFolder(workbench, *document);
    });
    QObject::connect(&workbench.preferences(), &Preferences::changed, &workbench,
                     [&workbench](const QString& key) {
                         if (key != starCraftFolderPreference.key)
                             return;
                         for (Document* document : workbench.documents())
                             useStarCraftFolder(workbench, *document);
                     });
}

} // namespace sortie
