#include "core/model/tr.h"
#include "editor/app/files/drafts.h"
#include "editor/app/files/file_dialogs.h"
#include "editor/app/files/file_features.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/document_tabs.h"
#include "editor/app/shell/job_runner.h"
#include "editor/app/shell/shell.h"
#include "editor/document/document.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>

namespace sortie {
namespace {

/// A Tiled map holds only part of a scenario, and a scenario only part of a Tiled map. So it is
/// imported and exported, and never stands for the saved work.
bool isTiledMap(const QString& path)
{
    const Result<FileFormat> format = formatOf(path);
    return format && *format == FileFormat::Tmx;
}

bool isOwnFile(const Document& document, const QString& path)
{
    return !path.isEmpty() && !isTiledMap(path)
           && QFileInfo(path) == QFileInfo(document.project().path);
}

bool mayReplaceOwnFile(Shell& shell, const Document& document)
{
    if (hasOutsideChanges(document))
        shell.finishWrites(); // It may be an earlier save, not yet reported.
    return !hasOutsideChanges(document)
           || askToReplace(shell, Tr::tr("%1 has changed on disk. Saving would lose those changes; "
                                         "Save As keeps both versions.")
                                      .arg(document.title()));
}

void exportTo(Shell& shell, Document& document, const QString& path)
{
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    warnOfDrafts(shell, document, Tr::tr("Text with an error was left out of %1.").arg(name));
    shell.jobs().write(
        Tr::tr("Exporting %1").arg(name), &document,
        [project = document.project(), path] { return exportProject(project, path); },
        [&shell, &document, scenario = document.scenario(), path,
         name](const Result<Diagnostics>& notes) {
            if (notes && isOwnFile(document, path)) { // Else it would pass for an outside change.
                shell.notify({.topic = document.project().path.toUtf8()});
                document.markSaved(document.project().path, scenario);
            }
            if (!notes)
                shell.notify({Severity::Error,
                              Tr::tr("%1 was not exported.").arg(name),
                              {notes.error().text()}});
            else if (notes->empty())
                shell.notify({.text = Tr::tr("%1 was exported.").arg(name)});
            else
                shell.report(Tr::tr("%1 was exported, with these remarks:").arg(name), *notes);
        });
}

void saveTo(Shell& shell, Document& document, const QString& path)
{
    if (path.isEmpty())
        return;
    if (isTiledMap(path))
        return exportTo(shell, document, path);
    const QString name = QFileInfo(path).fileName();
    const Project project = document.project();
    shell.jobs().write(
        Tr::tr("Saving %1").arg(name), &document,
        [project, path] { return saveProject(project, path); },
        [&shell, &document, project, path, name](const Result<Diagnostics>& notes) {
            // What was said about the file before, also that it changed on disk, is past.
            const QByteArray topic =
                (project.path.isEmpty() ? document.title() : project.path).toUtf8();
            shell.notify({.topic = topic});
            if (!notes)
                return shell.notify({Severity::Error,
                                     Tr::tr("%1 was not saved.").arg(name),
                                     {notes.error().text()},
                                     {},
                                     topic});
            document.markSaved(path, project.scenario);
            noteRecentFile(shell.preferences(), path);
            shell.showStatus(Tr::tr("Saved %1").arg(name));
            warnOfDrafts(shell, document,
                         Tr::tr("Text with an error was left out of %1.").arg(name));
            if (!notes->empty())
                shell.report(Tr::tr("%1 was saved, with these remarks:").arg(name), *notes);
        });
}

void save(Shell& shell, Document& document)
{
    const QString path = document.project().path;
    if (path.isEmpty() || isTiledMap(path))
        return saveTo(shell, document, askWhereToSave(shell, document));
    if (mayReplaceOwnFile(shell, document))
        saveTo(shell, document, path);
}

void exportAsking(Shell& shell, Document& document)
{
    const QString path = askWhereToExport(shell, document);
    const QString warning = Tr::tr("%1 is the file that you are editing. An export would drop "
                                   "what the game does not need from it, such as comments.");
    if (!isOwnFile(document, path)
        || (askToReplace(shell, warning.arg(document.title()))
            && mayReplaceOwnFile(shell, document)))
        exportTo(shell, document, path);
}

/// Whether nothing that the designer wants would be lost with this document.
bool mayClose(Shell& shell, Document& document)
{
    commitTyping();
    shell.finishWrites();
    if (!mayDropDrafts(shell, document))
        return false;
    if (!document.isModified())
        return true;
    shell.showDocument(&document);
    const UnsavedAnswer answer =
        askAboutUnsaved(shell, Tr::tr("Save the changes to %1?").arg(document.title()),
                        Tr::tr("Save"), Tr::tr("Discard"));
    if (answer != UnsavedAnswer::Keep)
        return answer == UnsavedAnswer::Discard;
    save(shell, document);
    shell.finishWrites();
    return !document.isModified();
}

void closeAskingFirst(Shell& shell, Document& document)
{
    if (mayClose(shell, document))
        shell.discardDocument(&document);
}

} // namespace

void commitTyping()
{
    if (const QPointer field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field)
            field->setFocus();
    }
}

void installSaveCommands(Shell& shell)
{
    const auto add = [&shell](const ActionSpec& spec, std::function<void(Shell&, Document&)> run) {
        shell.addAction(spec, [&shell, run = std::move(run)] {
            commitTyping();
            run(shell, *shell.document());
        });
    };
    add({"file.save", Tr::tr("&Save"), Menu::File, 6, Qt::CTRL | Qt::Key_S, "save", Toolbar::Main},
        save);
    add({"file.save-as", Tr::tr("Save &As…"), Menu::File, 6, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [](Shell& owner, Document& document) {
            saveTo(owner, document, askWhereToSave(owner, document));
        });
    add({"file.export", Tr::tr("&Export for the Game…"), Menu::File, 30, Qt::CTRL | Qt::Key_E,
         "export"},
        exportAsking);
    add({"file.close", Tr::tr("&Close"), Menu::File, 90, Qt::CTRL | Qt::Key_W}, closeAskingFirst);
    shell.addAction({.id = "file.quit",
                     .title = Tr::tr("&Quit"),
                     .menu = Menu::File,
                     .section = 90,
                     .shortcut = Qt::CTRL | Qt::Key_Q,
                     .available = {When::Always}},
                    [&shell] { shell.window()->close(); });

    QObject::connect(&shell.window()->tabs(), &DocumentTabs::closeWanted,
                     [&shell](Document* document) { closeAskingFirst(shell, *document); });
    QObject::connect(shell.window(), &MainWindow::closing, [&shell](QCloseEvent* event) {
        event->setAccepted(std::ranges::all_of(
            shell.documents(), [&](Document* document) { return mayClose(shell, *document); }));
    });
}

} // namespace sortie
