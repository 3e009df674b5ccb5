#include "editor/games/red_alert/game_folder/game_folder.h"

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/stand_in_notice.h"
#include "editor/workbench/installed_game.h"

namespace sortie {
namespace {

void followGameFolder(MapWorkbench& workbench)
{
    for (Document* document : workbench.documents()) {
        if (onlyRedAlert.admits(document->scenario().ruleset))
            document->useGameFiles(workbench.openOptions());
    }
    if (workbench.document())
        reportStandInArt(workbench, *workbench.document());
}

} // namespace

void installGameFolder(MapWorkbench& workbench)
{
    installGamePreferences(workbench);
    installArchiveOpening(workbench);
    installRunInGame(workbench);
    adoptInstalledGame(workbench, preference::gameFolder,
                       {.title = Tr::tr("Red Alert"),
                        .telltale = "REDALERT.MIX",
                        .registryValues = {"Westwood/Red Alert Windows 95 Edition/InstallPath",
                                           "EA Games/Command and Conquer Red Alert/Install Dir"},
                        .steamFolders = {"Command & Conquer Red Alert",
                                         "CnCRemastered/Data/CNCDATA/RED_ALERT/CD1"},
                        .usualFolders = {"CnCNet/Red Alert", "Westwood/RedAlert"}});

    QObject::connect(&workbench.preferences(), &Preferences::changed, &workbench,
                     [&workbench](const QString& key) {
                         if (key == preference::gameFolder.key)
                             followGameFolder(workbench);
                     });
}

} // namespace sortie
