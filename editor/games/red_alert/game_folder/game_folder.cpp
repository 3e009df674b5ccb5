#include "editor/games/red_alert/game_folder/game_folder.h"

#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/stand_in_notice.h"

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

    QObject::connect(&workbench.preferences(), &Preferences::changed, &workbench,
                     [&workbench](const QString& key) {
                         if (key == preference::gameFolder.key)
                             followGameFolder(workbench);
                     });
}

} // namespace sortie
