#include "editor/panels/tables/row_commands.h"

#include "core/edit/trigger_clip.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/workbench/deletion.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sortie {
namespace {

void selectNewRows(Document& document, const std::vector<ElementRef>& rows)
{
    if (!rows.empty())
        document.reveal(rows.back());
    document.select(rows);
}

Result<void> pasteRows(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const Result<Source> clip = readYaml(QGuiApplication::clipboard()->text().toUtf8());
    if (!clip)
        return Error{Tr::tr("The clipboard holds no triggers or teams that Sortie can read: %1")
                         .arg(clip.error().text())};
    Pasted pasted;
    const Result<void> done =
        document.tryEdit(Tr::tr("Paste"), [&](Scenario& scenario) -> Result<void> {
            const Result<Pasted> result =
                pasteTriggerClip(scenario, document.rules(), clip->scenario);
            if (!result)
                return result.error();
            pasted = *result;
            return {};
        });
    if (!done)
        return done;
    selectNewRows(document, pasted.chosen);
    if (pasted.notes.size() == 1)
        workbench.notify({.text = pasted.notes[0], .topic = "paste"});
    else if (!pasted.notes.isEmpty())
        workbench.notify({.text = Tr::tr("Pasted."), .details = pasted.notes, .topic = "paste"});
    return {};
}

} // namespace

void runRowCommand(MapWorkbench& workbench, EditCommand command,
                   const std::vector<ElementRef>& rows)
{
    Document* document = workbench.document();
    if (!document || (rows.empty() && command != EditCommand::Paste))
        return;
    if (command == EditCommand::Copy || command == EditCommand::Cut)
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(writeYaml(triggerClipOf(document->scenario(), rows))));
    if (command == EditCommand::Delete || command == EditCommand::Cut)
        deleteElements(workbench, rows);
    if (command == EditCommand::Paste) {
        if (const Result<void> done = pasteRows(workbench); !done)
            workbench.report(done.error());
    }
    if (command == EditCommand::Duplicate) {
        std::vector<ElementRef> copies;
        document->edit(Tr::tr("Duplicate"),
                       [&](Scenario& scenario) { copies = duplicateRows(scenario, rows); });
        selectNewRows(*document, copies);
    }
}

} // namespace sortie
