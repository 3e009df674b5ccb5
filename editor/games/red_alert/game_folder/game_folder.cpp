#include "editor/games/red_alert/game_folder/game_folder.h"

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/render/renderer.h"

namespace sortie {
namespace {

void reportStandInArt(MapWorkbench& workbench, const Document& document)
{
    workbench.notify({.topic = "game-art"});
    if (!document.project().gameFolder)
        return;
    // The art knows what it lacks only once it has been asked.
    Renderer& renderer = document.renderer();
    std::ignore = renderer.minimap(document.currentFloor().id);
    QSet<const ObjectType*> types;
    for (const PlacedObject& object : document.scenario().objects)
        types.insert(document.rules().findType(object.type));
    types.remove(nullptr);
    for (const ObjectType* type : std::as_const(types))
        std::ignore = renderer.typeThumbnail(*type, {}, {8, 8});

    if (const QStringList notes = renderer.notes(); !notes.isEmpty()) {
        workbench.notify({.text = Tr::tr("Some of the game's files for %1 are missing or damaged.")
                                      .arg(document.title()),
                          .details = notes,
                          .topic = "game-art"});
    }
}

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

    QObject::connect(&workbench, &Workbench::documentAdded, [&workbench](const Document* document) {
        reportStandInArt(workbench, *document);
    });
    QObject::connect(&workbench.preferences(), &Preferences::changed, &workbench,
                     [&workbench](const QString& key) {
                         if (key == preference::gameFolder.key)
                             followGameFolder(workbench);
                     });
}

} // namespace sortie
