#include "core/model/tr.h"
#include "editor/app/files/file_features.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/job_runner.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace sortie {
namespace {

class FileWatch : public QObject {
public:
    FileWatch(Shell& shell, Document& document)
        : QObject(&document), m_shell(shell), m_document(document)
    {
        // Programs write a file in several steps.
        m_settle.setSingleShot(true);
        m_settle.setInterval(250);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle,
                qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle,
                qOverload<>(&QTimer::start));
        connect(&m_settle, &QTimer::timeout, this, &FileWatch::check);
        connect(&document, &Document::saved, this, &FileWatch::startAfresh);
        setObjectName("file-watch");
        startAfresh();
    }

    [[nodiscard]] bool hasOutsideChanges() const
    {
        const Stock present = presentStock();
        return present.first.isValid() && present != m_accepted;
    }

    void noteOutsideChanges() { m_accepted = {}; }

private:
    enum class Edits : std::uint8_t { AskFirst, Drop };
    using Stock = std::pair<QDateTime, qint64>;

    [[nodiscard]] const QString& path() const { return m_document.project().path; }

    [[nodiscard]] Stock presentStock() const
    {
        const QFileInfo file(path());
        return {file.lastModified(), file.size()};
    }

    void startAfresh()
    {
        takeStock();
        m_accepted = m_stock;
    }

    void takeStock()
    {
        if (path().isEmpty())
            return;
        const QFileInfo file(path());
        m_stock = presentStock();
        // A file that was replaced drops out of the watcher, and only its folder tells of the new
        // one.
        if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
            m_watcher.removePaths(old);
        m_watcher.addPaths({file.filePath(), file.path()});
    }

    void check()
    {
        if (m_shell.jobs().isWriting()) // It may be Sortie's own save.
            return m_settle.start();
        const Stock before = m_stock;
        takeStock();
        if (m_stock == before)
            return;
        if (QFileInfo::exists(path()))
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
            [this, edits, read = m_stock](Result<Project> project) {
                if (!project) {
                    m_document.undoStack()->resetClean();
                    tell(Severity::Error, Tr::tr("%1 changed on disk and can no longer be read."),
                         {project.error().text()});
                } else if (m_document.isModified() && edits == Edits::AskFirst) {
                    askWhichToKeep(read);
                } else {
                    m_accepted = read;
                    adopt(*std::move(project));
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
        m_document.reset(std::move(project));
        tell(Severity::Note, Tr::tr("%1 changed on disk and was reloaded."));
        reportFlaws(m_shell, m_document);
    }

    void askWhichToKeep(const Stock& read)
    {
        m_document.undoStack()->resetClean(); // No step of the history is what the disk holds now.
        const auto dropEdits = [watch = QPointer(this)] {
            if (watch)
                watch->reload(Edits::Drop);
        };
        const auto keepEdits = [watch = QPointer(this), read] {
            if (watch)
                watch->m_accepted = read;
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
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    Stock m_stock;    ///< As last noticed.
    Stock m_accepted; ///< As the designer is content to save over it.
};

FileWatch& fileWatchOf(const Document& document)
{
    return *static_cast<FileWatch*>(document.findChild<QObject*>("file-watch"));
}

} // namespace

bool hasOutsideChanges(const Document& document)
{
    return fileWatchOf(document).hasOutsideChanges();
}

void noteOutsideChanges(const Document& document)
{
    fileWatchOf(document).noteOutsideChanges();
}

void installFileWatching(Shell& shell)
{
    QObject::connect(&shell, &Shell::documentAdded,
                     [&shell](Document* document) { new FileWatch(shell, *document); });
}

} // namespace sortie
