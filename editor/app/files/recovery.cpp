// Each unsaved document has a recovery copy and a lock. A copy whose lock no running program holds
// was left by an editor that did not end in order.

#include "core/model/tr.h"
#include "core/project/recovery_copy.h"
#include "editor/app/files/disk_watch.h"
#include "editor/app/files/drafts.h"
#include "editor/app/files/file_features.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/job_runner.h"
#include "editor/app/shell/shell.h"
#include "editor/document/document.h"

#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QStandardPaths>
#include <QTimer>
#include <QUuid>

#include <chrono>
#include <set>

namespace sortie {
namespace {

constexpr std::chrono::seconds autosaveDelay{10};

/// A locked recovery folder.
class Shelter {
public:
    explicit Shelter(const QString& path) : m_folder(path), m_lock(path + ".lock")
    {
        QDir().mkpath(recoveryFolder());
        m_lock.setStaleLockTime(0); // Only its owner's end frees it.
        // A lock that is empty or from another machine names no owner to ask about. Qt removes it
        // only if no running program holds it.
        if (!m_lock.tryLock() && m_lock.removeStaleLockFile())
            m_lock.tryLock();
    }

    /// Also when no lock can be made, as on a full disk.
    [[nodiscard]] bool isOurs() const { return m_lock.error() != QLockFile::LockFailedError; }
    void clear() { m_folder.removeRecursively(); }

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QJsonValue noted(const char* key) const
    {
        return recoveryNote(path()).value(key);
    }
    [[nodiscard]] QString title() const { return noted("title").toString(Tr::tr("Untitled")); }
    [[nodiscard]] QString file() const { return noted("path").toString(); }
    [[nodiscard]] QDateTime storedAt() const { return recoveryTime(path()); }

    [[nodiscard]] bool isOlderThanFile() const
    {
        return QFileInfo(file()).lastModified() > storedAt();
    }

    [[nodiscard]] QString acceptedStamp() const
    {
        return noted("stamp").toString(isOlderThanFile() ? QString() : stampOf(file()));
    }

private:
    QDir m_folder;
    QLockFile m_lock;
};

/// Keeps one document's copy at most autosaveDelay behind, and removes it with the document.
class Autosave : public QObject {
public:
    Autosave(Shell& shell, Document& document, std::shared_ptr<Shelter> shelter)
        : QObject(&document), m_shell(shell), m_document(document), m_shelter(std::move(shelter))
    {
        setObjectName("autosave");
        auto* timer = new QTimer(this);
        timer->setObjectName("autosave-delay");
        timer->setSingleShot(true);
        timer->setInterval(autosaveDelay);
        const auto soon = [timer] {
            if (!timer->isActive())
                timer->start();
        };
        connect(timer, &QTimer::timeout, this, &Autosave::bringUpToDate);
        connect(&document, &Document::changed, this, soon);
        connect(&document, &Document::draftsChanged, this, soon);
        connect(document.undoStack(), &QUndoStack::cleanChanged, this, soon);
        connect(&document, &Document::saved, this, &Autosave::bringUpToDate);
    }

    ~Autosave() override { m_shelter->clear(); } // The shell ends all writes before a document.

private:
    void bringUpToDate()
    {
        const QJsonArray drafts = storedDrafts(m_document);
        const QJsonObject note{{"title", m_document.title()},
                               {"drafts", drafts},
                               {"stamp", acceptedStamp(m_document)}};
        m_shell.jobs().write(
            {}, this,
            [shelter = m_shelter, isUnsaved = m_document.isModified() || !drafts.isEmpty(),
             project = m_document.project(), note]() -> Result<void> {
                if (isUnsaved)
                    return storeRecoveryCopy(project, shelter->path(), note);
                shelter->clear();
                return {};
            },
            [this](const Result<void>& stored) {
                if (!stored && !std::exchange(m_hasFailed, true))
                    m_shell.notify({Severity::Warning,
                                    Tr::tr("Autosave failed. Save your work yourself."),
                                    {stored.error().text()}});
            });
    }

    Shell& m_shell;
    Document& m_document;
    std::shared_ptr<Shelter> m_shelter;
    bool m_hasFailed = false;
};

void recover(Shell& shell, const std::shared_ptr<Shelter>& shelter)
{
    const QString title = shelter->title();
    shell.runJob(
        Tr::tr("Opening %1").arg(title), &shell,
        [shelter, options = openOptionsFor(shell, shelter->file())](Job&) {
            return loadRecoveryCopy(shelter->path(), options);
        },
        [&shell, shelter, title](Result<Project> project) {
            if (!project)
                return shell.report(project.error());
            for (Document* open : shell.documents()) {
                if (project->path.isEmpty() || open->project().path != project->path)
                    continue;
                if (!open->isModified() && Draft::allOf(*open).empty())
                    shell.discardDocument(open);
                else
                    shell.notify({Severity::Warning,
                                  Tr::tr("%1 was open with other edits, so the recovered ones are "
                                         "in a second tab. Save As keeps both versions.")
                                      .arg(title)});
            }
            // It keeps its old folder, so that there is never a moment without a copy.
            Document* document = shell.addDocument(*std::move(project), title);
            delete document->findChild<QObject*>("autosave");
            new Autosave(shell, *document, shelter);
            document->undoStack()->resetClean();
            setAcceptedStamp(*document, shelter->acceptedStamp());
            restoreDrafts(*document, shelter->noted("drafts").toArray());
            warnOfDrafts(shell, *document, Tr::tr("Text with an error was recovered too."));
        });
}

void offerRecovery(Shell& shell, const std::shared_ptr<Shelter>& shelter, const QByteArray& topic)
{
    Notice notice{.severity = Severity::Warning,
                  .text = Tr::tr("Sortie ended before %1 was saved. There is a copy from %2.")
                              .arg(shelter->title(),
                                   QLocale().toString(shelter->storedAt(), QLocale::ShortFormat)),
                  .choices = {{Tr::tr("Recover"), [&shell, shelter] { recover(shell, shelter); }},
                              {Tr::tr("Discard"), [shelter] { shelter->clear(); }}},
                  .topic = topic};
    if (shelter->isOlderThanFile())
        notice.details << Tr::tr("The file itself is newer than this copy.");
    shell.notify(std::move(notice));
}

void lookForLeftShelters(Shell& shell)
{
    const QDir all(recoveryFolder());
    std::set<QString> names;
    for (const QFileInfo& entry : all.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        names.insert(entry.baseName());
    for (const QString& name : names) {
        const auto shelter = std::make_shared<Shelter>(all.filePath(name));
        if (!shelter->isOurs())
            continue;
        if (shelter->storedAt().isValid())
            offerRecovery(shell, shelter, name.toUtf8());
        else if (QFileInfo(shelter->path()).isReadable()) // Its first copy was never whole.
            shelter->clear();
    }
}

} // namespace

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void installRecovery(Shell& shell)
{
    QObject::connect(&shell, &Shell::documentAdded, [&shell](Document* document) {
        const QString name = QUuid::createUuid().toString(QUuid::Id128);
        new Autosave(shell, *document,
                     std::make_shared<Shelter>(QDir(recoveryFolder()).filePath(name)));
    });
    lookForLeftShelters(shell);
}

} // namespace sortie
