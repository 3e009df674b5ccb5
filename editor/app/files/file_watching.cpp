#include "core/model/tr.h"
#include "core/project/sheet_files.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/workbench/files/disk_watch.h"
#include "editor/workbench/files/file_memory.h"
#include "editor/workbench/job_runner.h"

namespace sortie {
namespace {

class FileWatch : public QObject {
public:
    FileWatch(Shell& shell, Document& document)
        : QObject(&document), m_shell(shell), m_document(document)
    {
        connect(&document, &Document::saved, this, &FileWatch::startAfresh);
        connect(&document, &Document::changed, this, [this](const Change& change) {
            if (change.rules)
                followArt();
        });
        startAfresh();
    }

private:
    enum class Edits : std::uint8_t { AskFirst, Drop };

    [[nodiscard]] const QString& path() const { return m_document.project().path; }

    void startAfresh()
    {
        m_artFiles.clear();
        m_disk.follow({path()});
        followArt();
        m_noticed = stampOf(path());
        m_document.acceptStamp(m_noticed);
    }

    [[nodiscard]] QStringList artStamps() const
    {
        QStringList stamps;
        for (const QString& file : m_artFiles)
            stamps << stampOf(file);
        return stamps;
    }

    void followArt()
    {
        if (const QStringList files = referencedFilesOf(m_document.project());
            std::exchange(m_artFiles, files) != files) {
            m_disk.follow(files + QStringList{path()});
            m_artNoticed = artStamps();
        }
    }

    /// Unsaved edits stay: pictures and tilesets are laid under them.
    void reloadArt()
    {
        if (!m_document.isModified() && !path().isEmpty())
            return reload(Edits::AskFirst);
        m_document.edit(Tr::tr("Reload pictures"),
                        [&](Scenario& scenario) { refreshSheets(scenario, m_document.project()); });
    }

    void check()
    {
        if (m_shell.jobs().isWriting()) // It may be Sortie's own save.
            return m_disk.callAgain();
        const QString before = std::exchange(m_noticed, stampOf(path()));
        const QStringList art = artStamps();
        const bool artDiffers = !art.isEmpty() && std::exchange(m_artNoticed, art) != art;
        if (m_noticed == before)
            return artDiffers ? reloadArt() : void();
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
                    m_document.acceptStamp(read);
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
                watch->m_document.acceptStamp(read);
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
    QStringList m_artFiles;
    QStringList m_artNoticed;
};

} // namespace

void installFileWatching(Shell& shell)
{
    QObject::connect(&shell, &Shell::documentAdded,
                     [&shell](Document* document) { new FileWatch(shell, *document); });
}

} // namespace sortie
