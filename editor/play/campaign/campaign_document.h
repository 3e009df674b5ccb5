#pragma once

#include "core/project/campaign_file.h"
#include "editor/workbench/files/disk_watch.h"

#include <QPointer>
#include <QUndoStack>

#include <functional>

namespace sortie {

class Document;
class MapWorkbench;

/// The open campaign. Each change is written at once, so it is never unsaved. A change that another
/// program makes to its file is loaded, as an undo step.
class CampaignDocument : public QObject {
    Q_OBJECT

public:
    explicit CampaignDocument(MapWorkbench& workbench);

    /// Also opens its first mission, and shows the panel. Reports a failure.
    void open(const QString& path, std::function<void(Document&)> then = {});

    [[nodiscard]] MapWorkbench& workbench() const { return m_workbench; }
    [[nodiscard]] const QString& path() const { return m_path; } ///< Empty while none is open.
    [[nodiscard]] const Campaign& campaign() const { return m_campaign; }

    /// A sample is compiled in, and must be copied before it can change.
    [[nodiscard]] bool isSample() const { return m_path.startsWith(':'); }
    [[nodiscard]] bool isEditable() const { return !m_path.isEmpty() && !isSample(); }

    [[nodiscard]] const QUndoStack& undoStack() const { return m_undoStack; }
    void undo();
    void redo();

    /// One undo step. A change that cannot be written is reported and not made.
    void edit(const QString& title, const std::function<void(Campaign&)>& change);

    /// With the unsaved edits of the missions that are open.
    [[nodiscard]] const MissionSummaries& summaries() const { return m_summaries; }
    [[nodiscard]] QString titleOf(MissionId id) const;

    /// Brings a mission to the front, opening it if need be. Reports a failure.
    void showMission(const CampaignMission& mission, std::function<void()> then = {});

    /// Writes the files of a sample into a folder, and opens the campaign there.
    void copyInto(const QString& folder);

signals:
    void changed();

private:
    class Step;

    enum class OnDisk : std::uint8_t { AsKnown, Reloaded, Unreadable };

    OnDisk catchUpWithFile();
    bool mayWrite();
    bool store(const Campaign& campaign, const std::optional<QByteArray>& text);
    void readMissions();
    void followOpenMissions();
    [[nodiscard]] Document* documentOf(const CampaignMission& mission) const;

    MapWorkbench& m_workbench;
    QString m_path;
    Campaign m_campaign;
    QByteArray m_text; ///< Of the file, as it was last read or written.
    DiskWatch m_disk{[this] { catchUpWithFile(); }};
    QString m_unreadableStamp; ///< Of the file that was last reported as unreadable.
    MissionSummaries m_summaries;
    QUndoStack m_undoStack;
    QHash<QString, QPointer<Document>> m_shown; ///< By file. A sample's tab has no path.
};

} // namespace sortie
