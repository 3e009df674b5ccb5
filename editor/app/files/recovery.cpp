// Each unsaved document has a recovery copy and a lock. A copy whose lock no running program holds
// was left by an editor that did not end in order.

#include "core/model/tr.h"
#include "core/project/operating_system.h"
#include "core/project/recovery_copy.h"
#include "core/project/user_folder.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/shell/shell.h"
#include "editor/document/document.h"
#include "editor/document/draft.h"
#include "editor/workbench/files/disk_watch.h"
#include "editor/workbench/files/draft_notices.h"
#include "editor/workbench/files/file_memory.h"
#include "editor/workbench/job_runner.h"

#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QTimer>
#include <QUuid>

#include <chrono>
#include <set>

namespace sortie {
namespace {

constexpr std::chrono::seconds autosaveDelay{10};

/// A locked recovery folder.
class RecoverySlot {
public:
    explicit RecoverySlot(const QString& path) : m_folder(path), m_lock(path + ".lock")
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
    Autosave(Shell& shell, Document& document, std::shared_ptr<RecoverySlot> slot)
        : QObject(&document), m_shell(shell), m_document(document), m_slot(std::move(slot))
    {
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

    ~Autosave() override { m_slot->clear(); } // The shell ends all writes before a document.

private:
    void bringUpToDate()
    {
        const QJsonArray drafts = storedDrafts(m_document);
        const QJsonObject note{{"title", m_document.title()},
                               {"drafts", drafts},
                               {"stamp", m_document.acceptedStamp()}};
        m_shell.jobs().write(
            {}, this,
            [slot = m_slot, isUnsaved = m_document.isModified() || !drafts.isEmpty(),
             project = m_document.project(), note]() -> Result<void> {
                if (isUnsaved)
                    return storeRecoveryCopy(project, slot->path(), note);
                slot->clear();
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
    std::shared_ptr<RecoverySlot> m_slot;
    bool m_hasFailed = false;
};

/// Gives each document an autosave, and offers the copies that were left behind.
class Recovery : public QObject {
public:
    explicit Recovery(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        connect(&shell, &Shell::documentAdded, this, [this](Document* document) {
            new Autosave(m_shell, *document,
                         m_recovered ? std::exchange(m_recovered, nullptr) : freshSlot());
        });
        lookForLeftSlots();
    }

private:
    static std::shared_ptr<RecoverySlot> freshSlot()
    {
        const QString name = QUuid::createUuid().toString(QUuid::Id128);
        return std::make_shared<RecoverySlot>(QDir(recoveryFolder()).filePath(name));
    }

    void recover(const std::shared_ptr<RecoverySlot>& slot)
    {
        const QString title = slot->title();
        m_shell.runJob(
            Tr::tr("Opening %1").arg(title), this,
            [slot, options = openOptionsFor(m_shell, slot->file())](Job&) {
                return loadRecoveryCopy(slot->path(), options);
            },
            [this, slot, title](Result<Project> project) {
                if (!project)
                    return m_shell.report(project.error());
                for (Document* open : m_shell.documents()) {
                    if (project->path.isEmpty()
                        || !os::isSamePath(open->project().path, project->path))
                        continue;
                    if (!open->isModified() && Draft::allOf(*open).empty())
                        m_shell.discardDocument(open);
                    else
                        m_shell.notify(
                            {Severity::Warning,
                             Tr::tr("%1 was open with other edits, so the recovered ones are "
                                    "in a second tab. Save As keeps both versions.")
                                 .arg(title)});
                }
                // It keeps its old folder, so that there is never a moment without a copy.
                m_recovered = slot;
                Document* document = m_shell.addDocument(*std::move(project), title);
                document->undoStack()->resetClean();
                document->acceptStamp(slot->acceptedStamp());
                restoreDrafts(*document, slot->noted("drafts").toArray());
                warnOfDrafts(m_shell, *document, Tr::tr("Text with an error was recovered too."));
            });
    }

    void offerRecovery(const std::shared_ptr<RecoverySlot>& slot, const QByteArray& topic)
    {
        Notice notice{.severity = Severity::Warning,
                      .text = Tr::tr("Sortie ended before %1 was saved. There is a copy from %2.")
                                  .arg(slot->title(),
                                       QLocale().toString(slot->storedAt(), QLocale::ShortFormat)),
                      .choices = {{Tr::tr("Recover"), [this, slot] { recover(slot); }},
                                  {Tr::tr("Discard"), [slot] { slot->clear(); }}},
                      .topic = topic};
        if (slot->isOlderThanFile())
            notice.details << Tr::tr("The file itself is newer than this copy.");
        m_shell.notify(std::move(notice));
    }

    void lookForLeftSlots()
    {
        const QDir all(recoveryFolder());
        std::set<QString> names;
        for (const QFileInfo& entry : all.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
            names.insert(entry.baseName());
        for (const QString& name : names) {
            const auto slot = std::make_shared<RecoverySlot>(all.filePath(name));
            if (!slot->isOurs())
                continue;
            if (slot->storedAt().isValid())
                offerRecovery(slot, name.toUtf8());
            else if (QFileInfo(slot->path()).isReadable()) // Its first copy was never whole.
                slot->clear();
        }
    }

    Shell& m_shell;
    std::shared_ptr<RecoverySlot> m_recovered; ///< For the document that is being added.
};

} // namespace

QString recoveryFolder()
{
    return userFolder("recovery");
}

void installRecovery(Shell& shell)
{
    new Recovery(shell);
}

} // namespace sortie
