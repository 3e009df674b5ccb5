#include "core/model/tr.h"
#include "editor/app/files/disk_watch.h"
#include "editor/app/files/file_dialogs.h"
#include "editor/app/files/file_features.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/job_runner.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"

namespace sortie {
namespace {

class FileWatch : public QObject {
public:
    FileWatch(Shell& shell, Document& document)
        : QObject(&document), m_shell(shell), m_document(document)
    {
        connect(&document, &Document::saved, this, &FileWatch::startAfresh);
        setObjectName("file-watch");
        startAfresh();
    }

    /// After a reload has been undone, the file is ahead of the document again.
    [[nodiscard]] QString accepted() const
    {
        return m_acceptedFor == m_document.project().source ? m_accepted : QString();
    }

    void accept(const QString& stamp)
    {
        m_accepted = stamp;
        m_acceptedFor = m_document.project().source;
    }

private:
    enum class Edits : std::uint8_t { AskFirst, Drop };

    [[nodiscard]] const QString& path() const { return m_document.project().path; }

    void startAfresh()
    {
        m_disk.follow(path());
        m_noticed = stampOf(path());
        accept(m_noticed);
    }

    void check()
    {
        if (m_shell.jobs().isWriting()) // It may be Sortie's own save.
            return m_disk.callAgain();
        const QString before = std::exchange(m_noticed, stampOf(path()));
        if (m_noticed == before)
            return;
        if (!m_noticed.isEmpty())
            return reload(Edits::AskFirst);
        m_document.undoStack()->resetClean();
        tell(Severity::Warning, Tr::tr("%1 is gone from the disk. Save it to keep it."));
    }

    void reload(Edits edits)
    {
        m_shell.runJob(
            Tr::tr("Opening %1").arg(m_document.title()), this,
            [file = path(), options = openOptionsFor(m_shell, path())](Job&) {
                return openProject(file, options);
            },
            [this, edits, read = m_noticed](Result<Project> project) {
                if (read != m_noticed) // It was saved meanwhile, or a later reading is under way.
                    return;
                if (!project) {
                    m_document.undoStack()->resetClean();
                    tell(Severity::Error, Tr::tr("%1 changed on disk and can no longer be read."),
                         {project.error().text()});
                } else if (m_document.isModified() && edits == Edits::AskFirst) {
                    askWhichToKeep(read);
                } else {
                    adopt(*std::move(project));
                    accept(read);
                }
            });
    }

    void adopt(Project project)
    {
        // A file that was only touched leaves the undo history alone.
        if (project.source->bytes == m_document.project().source->bytes
            && project.scenario == m_document.scenario())
            return m_document.undoStack()->setClean();
        m_shell.canvas().cancelDrag();
        m_document.reload(std::move(project));
        tell(Severity::Note, Tr::tr("%1 changed on disk and was reloaded."));
        reportFlaws(m_shell, m_document);
    }

    void askWhichToKeep(const QString& read)
    {
        m_document.undoStack()->resetClean(); // No step of the history is what the disk holds now.
        const auto dropEdits = [watch = QPointer(this)] {
            if (watch)
                watch->reload(Edits::Drop);
        };
        const auto keepEdits = [watch = QPointer(this), read] {
            if (watch)
                watch->accept(read);
        };
        tell(Severity::Warning, Tr::tr("%1 changed on disk, and you have unsaved edits."), {},
             {{Tr::tr("Reload"), dropEdits}, {Tr::tr("Keep My Edits"), keepEdits}});
    }

    void tell(Severity severity, const QString& text, const QStringList& details = {},
              const std::vector<Notice::Choice>& choices = {})
    {
        m_shell.notify({severity, text.arg(m_document.title()), details, choices, path().toUtf8()});
    }

    Shell& m_shell;
    Document& m_document;
    DiskWatch m_disk{[this] { check(); }};
    QString m_noticed;
    QString m_accepted;
    std::shared_ptr<const Source> m_acceptedFor;
};

FileWatch& fileWatchOf(const Document& document)
{
    return *static_cast<FileWatch*>(document.findChild<QObject*>("file-watch"));
}

} // namespace

bool hasOutsideChanges(const Document& document)
{
    const QString present = stampOf(document.project().path);
    return !present.isEmpty() && present != acceptedStamp(document);
}

QString acceptedStamp(const Document& document)
{
    return fileWatchOf(document).accepted();
}

void setAcceptedStamp(const Document& document, const QString& stamp)
{
    fileWatchOf(document).accept(stamp);
}

bool mayReplaceOwnFile(Workbench& workbench, const Document& document)
{
    if (hasOutsideChanges(document))
        workbench.finishWrites(); // It may be an earlier save, not yet reported.
    return !hasOutsideChanges(document)
           || askToReplace(workbench,
                           Tr::tr("%1 has changed on disk. Saving would lose those changes; "
                                  "Save As keeps both versions.")
                               .arg(document.title()));
}

void installFileWatching(Shell& shell)
{
    QObject::connect(&shell, &Shell::documentAdded,
                     [&shell](Document* document) { new FileWatch(shell, *document); });
}

} // namespace sortie
