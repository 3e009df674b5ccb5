// Trigger text into and out of the open map.

#include "core/games/starcraft/text/trigger_text.h"
#include "core/model/comment_edits.h"
#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/workbench/files/draft_notices.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QPointer>

namespace sortie {
namespace {

void appendImportedTriggers(MapWorkbench& workbench, const Scenario& text)
{
    const Table<Trigger>& imported = text.triggers;
    const QPointer<Document> document = workbench.document();
    Selection former;
    for (const Trigger& trigger : document->scenario().triggers)
        former.emplace_back(trigger.id);
    document->edit(Tr::tr("Import trigger text"), [&](Scenario& scenario) {
        appendTriggers(scenario, imported, text.scan.triggerComments);
    });
    Notice notice{.text = Tr::tr("Triggers added at the end: %1.").arg(imported.size()),
                  .topic = "import-text"};
    if (!former.empty()) {
        notice.choices = {{Tr::tr("Remove the Earlier Ones"), [document, former] {
                               if (document)
                                   document->edit(Tr::tr("Delete"), [&](Scenario& scenario) {
                                       removeElements(scenario, former);
                                   });
                           }}};
    }
    workbench.notify(notice);
}

void importTriggerText(MapWorkbench& workbench)
{
    const QString patterns = " (*.trg *.txt *.trigger)";
    const QString chkdraft = Tr::tr("Trigger text from Chkdraft") + patterns;
    QString chosen;
    const QString path = QFileDialog::getOpenFileName(
        workbench.window(), Tr::tr("Import Trigger Text"), startingFolder(workbench),
        Tr::tr("Trigger text from ScmDraft or Sortie") + patterns + ";;" + chkdraft, &chosen);
    if (path.isEmpty())
        return;
    const Result<QByteArray> text = readFile(path);
    if (!text)
        return workbench.report(text.error());
    Scenario bare = workbench.document()->scenario();
    bare.triggers = {};
    const Result<Scenario> compiled =
        withTriggerText(bare, *text, TextPart::Triggers,
                        chosen == chkdraft ? EscapeDialect::Chkdraft : EscapeDialect::ScmDraft);
    if (!compiled)
        return workbench.report(compiled.error().inFile(path));
    appendImportedTriggers(workbench, *compiled);
}

void exportTriggerText(MapWorkbench& workbench)
{
    const Project& project = workbench.document()->project();
    QFileDialog dialog(workbench.window(), Tr::tr("Export Trigger Text"), startingFolder(workbench),
                       Tr::tr("Trigger text") + " (*.trg)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("trg");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    warnOfDrafts(workbench, *workbench.document(),
                 Tr::tr("Text with an error was left out of %1.").arg(QFileInfo(path).fileName()));
    if (const Result<Diagnostics> written = exportProject(project, path); !written)
        workbench.report(written.error());
    else
        workbench.showStatus(
            Tr::tr("The triggers were written to %1.").arg(QFileInfo(path).fileName()));
}

} // namespace

void installTriggerTextFiles(MapWorkbench& workbench)
{
    const Availability starCraft{When::Editing, onlyStarCraft};
    workbench.addAction({.id = "file.import-trigger-text",
                         .title = Tr::tr("Import Trigger Text…"),
                         .menu = Menu::File,
                         .section = 30,
                         .available = starCraft},
                        [&workbench] { importTriggerText(workbench); });
    workbench.addAction({.id = "file.export-trigger-text",
                         .title = Tr::tr("Export Trigger Text…"),
                         .menu = Menu::File,
                         .section = 30,
                         .available = starCraft},
                        [&workbench] { exportTriggerText(workbench); });
}

} // namespace sortie
