#include "editor/panels/stand_in_notice.h"

#include "core/model/tr.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"
#include "editor/workbench/workbench.h"

namespace sortie {

void reportStandInArt(Workbench& workbench, const Document& document)
{
    workbench.notify({.topic = "game-art"});
    if (!document.project().gameFolder && document.project().artFolder.isEmpty())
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

void installStandInNotice(Workbench& workbench)
{
    QObject::connect(&workbench, &Workbench::documentAdded, [&workbench](const Document* document) {
        reportStandInArt(workbench, *document);
    });
}

} // namespace sortie
