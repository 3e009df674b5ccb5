#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/project/saving.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/shell/shell.h"
#include "editor/document/document.h"
#include "editor/render/preview_painter.h"
#include "editor/widgets/focus.h"
#include "editor/workbench/document_tabs.h"
#include "editor/workbench/files/disk_watch.h"
#include "editor/workbench/files/draft_notices.h"
#include "editor/workbench/files/file_dialogs.h"
#include "editor/workbench/files/file_memory.h"
#include "editor/workbench/files/questions.h"
#include "editor/workbench/job_runner.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace sortie {
namespace {

bool isYamlFile(const QString& path)
{
    const auto type = fileTypeOf(path);
    return type && (*type)->format == yamlFormat;
}

/// Such a file is imported and exported, and never stands for the saved work.
bool isExchangeFile(const QString& path)
{
    const auto type = fileTypeOf(path);
    return type && (*type)->isForExchange;
}

void exportTo(Shell& shell, Document& document, const QString& path)
{
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    warnOfDrafts(shell, document, Tr::tr("Text with an error was left out of %1.").arg(name));
    shell.jobs().write(
        Tr::tr("Exporting %1").arg(name), &document,
        [project = document.project(), path] { return exportProject(project, path, paintPreview); },
        [&shell, name](const Result<Diagnostics>& notes) {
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

void saveTo(Shell& shell, Document& document, const QString& path);

/// One attempt to save a document, as it was at that moment, to one path.
class SaveAttempt {
public:
    SaveAttempt(Shell& shell, Document& document, QString path)
        : m_shell(shell), m_document(&document), m_project(document.project()),
          m_path(std::move(path)), m_name(QFileInfo(m_path).fileName())
    {
    }

    /// Writes at once if nothing would be lost, and asks otherwise.
    void start() const
    {
        using Outcome = std::variant<Result<Diagnostics>, PreparedSave>;
        inBackground(
            [project = m_project, path = m_path]() -> Outcome {
                auto save = prepareSave(project, path);
                if (!save)
                    return Result<Diagnostics>(save.error());
                return save->losses.empty() && !isExchangeFile(path) ? Outcome(save->write())
                                                                     : Outcome(*std::move(save));
            },
            [self = *this](const Outcome& outcome) {
                std::visit([&](const auto& each) { self.goOn(each); }, outcome);
            });
    }

private:
    template <class Work, class Done>
    void inBackground(Work work, Done done) const
    {
        m_shell.jobs().write(Tr::tr("Saving %1").arg(m_name), m_document, work, done);
    }

    [[nodiscard]] Notice::Choice elsewhere() const
    {
        const bool isYaml = isYamlFile(m_path);
        const auto ask = isYaml ? askWhereToSave : askWhereToSaveAsYaml;
        return {isYaml ? Tr::tr("Save As…") : Tr::tr("Save as YAML…"),
                [&shell = m_shell, document = m_document, ask] {
                    if (document)
                        saveTo(shell, *document, ask(shell, *document));
                }};
    }

    void goOn(const PreparedSave& save) const
    {
        QStringList losses;
        for (const Diagnostic& loss : save.losses)
            losses << loss.message;
        const QString stamp = stampOf(m_path);
        const LossAnswer answer = losses.isEmpty()
                                      ? LossAnswer::SaveAnyway
                                      : askAboutLosses(m_shell, m_name, losses, elsewhere().title);
        if (answer == LossAnswer::SaveElsewhere)
            return elsewhere().act();
        if (answer == LossAnswer::Cancel || !m_document)
            return;
        if (isExchangeFile(m_path))
            return exportTo(m_shell, *m_document, m_path);
        if (stampOf(m_path) != stamp && isSameFile(m_path, m_document->project().path)
            && !mayReplaceOwnFile(m_shell, *m_document))
            return;
        PreparedSave agreed = save;
        agreed.losses.clear(); // They need not be told again.
        inBackground([agreed] { return agreed.write(); },
                     [self = *this](const Result<Diagnostics>& notes) { self.goOn(notes); });
    }

    void goOn(const Result<Diagnostics>& notes) const
    {
        // What was said about the file before, also that it changed on disk, is past.
        const QByteArray topic =
            (m_project.path.isEmpty() ? m_document->title() : m_project.path).toUtf8();
        m_shell.notify({.topic = topic});
        if (!notes)
            return m_shell.notify({Severity::Error,
                                   Tr::tr("%1 was not saved.").arg(m_name),
                                   {notes.error().text()},
                                   {elsewhere()},
                                   topic});
        m_document->markSaved(m_path, m_project.scenario);
        noteRecentFile(m_shell.preferences(), m_path);
        m_shell.showStatus(Tr::tr("Saved %1").arg(m_name));
        warnOfDrafts(m_shell, *m_document,
                     Tr::tr("Text with an error was left out of %1.").arg(m_name));
        if (!notes->empty())
            m_shell.report(Tr::tr("%1 was saved, with these remarks:").arg(m_name), *notes);
    }

    Shell& m_shell;
    QPointer<Document> m_document;
    Project m_project;
    QString m_path;
    QString m_name;
};

void saveTo(Shell& shell, Document& document, const QString& path)
{
    if (!path.isEmpty()
        && (!isSameFile(path, document.project().path) || mayReplaceOwnFile(shell, document)))
        SaveAttempt(shell, document, path).start();
}

void save(Shell& shell, Document& document)
{
    const QString path = document.project().path;
    saveTo(shell, document,
           path.isEmpty() || isExchangeFile(path) ? askWhereToSave(shell, document) : path);
}

void exportAsking(Shell& shell, Document& document)
{
    exportTo(shell, document, askWhereToExport(shell, document));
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
