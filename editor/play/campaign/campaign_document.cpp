#include "editor/play/campaign/campaign_document.h"

#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/project/operating_system.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/workbench/files/questions.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {

class CampaignDocument::Step : public QUndoCommand {
public:
    /// A reload has `text`, and swaps the whole file.
    Step(CampaignDocument& document, Campaign other, const QString& title,
         std::optional<QByteArray> text = {})
        : QUndoCommand(title), m_document(document), m_other(std::move(other)),
          m_otherText(std::move(text))
    {
    }

    [[nodiscard]] bool isReload() const { return m_otherText.has_value(); }

    void undo() override { redo(); }
    void redo() override
    {
        Campaign present = m_document.m_campaign;
        const QByteArray presentText = m_document.m_text;
        setObsolete(!m_document.store(m_other, m_otherText));
        m_other = std::move(present);
        if (m_otherText)
            m_otherText = presentText;
    }

private:
    CampaignDocument& m_document;
    Campaign m_other;
    std::optional<QByteArray> m_otherText;
};

CampaignDocument::CampaignDocument(MapWorkbench& workbench)
    : QObject(&workbench), m_workbench(workbench)
{
    connect(&workbench, &Workbench::scenarioChanged, this, &CampaignDocument::followOpenMissions);
    connect(&workbench, &Workbench::documentChanged, this, &CampaignDocument::followOpenMissions);
    connect(this, &CampaignDocument::changed, &workbench, &Workbench::refreshActions);
}

void CampaignDocument::open(const QString& path, std::function<void(Document&)> then)
{
    const auto text = readFile(path);
    const auto source = text ? readCampaignYaml(*text) : text.error();
    if (!source)
        return m_workbench.report(source.error().inFile(path));
    if (std::exchange(m_path, QFileInfo(path).absoluteFilePath()) != m_path)
        m_shown.clear();
    m_campaign = source->campaign;
    m_text = *text;
    m_disk.follow({isEditable() ? m_path : QString()});
    m_summaries.clear();
    m_undoStack.clear();
    emit changed();
    readMissions();
    m_workbench.raisePanel("campaign");
    if (m_campaign.missions.isEmpty())
        return m_workbench.notify(
            {.text = Tr::tr(
                 "The campaign has no missions yet. Open one, and add it in the Campaign panel.")});
    showMission(m_campaign.missions.atPosition(0), [this, then = std::move(then)] {
        m_workbench.raisePanel("campaign");
        if (then)
            then(*m_workbench.document());
    });
}

void CampaignDocument::edit(const QString& title, const std::function<void(Campaign&)>& change)
{
    Campaign edited = m_campaign;
    change(edited);
    if (edited.missions.size() > maxCampaignMissions)
        return m_workbench.report(
            Error{Tr::tr("A campaign has %1 missions at most.").arg(maxCampaignMissions)});
    if (isEditable() && edited != m_campaign && mayWrite())
        m_undoStack.push(new Step(*this, edited, title));
}

void CampaignDocument::undo()
{
    if (!m_undoStack.canUndo() || !mayWrite())
        return;
    if (!static_cast<const Step*>(m_undoStack.command(m_undoStack.index() - 1))->isReload()
        || askToReplace(m_workbench,
                        Tr::tr("Undoing the reload takes another program's changes out of %1.")
                            .arg(QFileInfo(m_path).fileName())))
        m_undoStack.undo();
}

void CampaignDocument::redo()
{
    if (m_undoStack.canRedo() && mayWrite())
        m_undoStack.redo();
}

CampaignDocument::OnDisk CampaignDocument::catchUpWithFile()
{
    const QString stamp = stampOf(m_path);
    const auto text = readFile(m_path);
    if (stamp.isEmpty() || (text && *text == m_text))
        return OnDisk::AsKnown;
    const QString name = QFileInfo(m_path).fileName();
    const auto source = text ? readCampaignYaml(*text) : text.error();
    if (source) {
        m_undoStack.push(new Step(*this, source->campaign, Tr::tr("Reload"), *text));
        m_workbench.notify({.text = Tr::tr("%1 changed on disk and was reloaded.").arg(name),
                            .topic = m_path.toUtf8()});
        return OnDisk::Reloaded;
    }
    if (std::exchange(m_unreadableStamp, stamp) != stamp)
        m_workbench.notify({Severity::Error,
                            Tr::tr("%1 changed on disk and can no longer be read.").arg(name),
                            {source.error().inFile(m_path).text()},
                            {},
                            m_path.toUtf8()});
    return OnDisk::Unreadable;
}

/// The watch comes a moment late, and on some disks never.
bool CampaignDocument::mayWrite()
{
    const OnDisk found = catchUpWithFile();
    const QString name = QFileInfo(m_path).fileName();
    if (found == OnDisk::Unreadable)
        return askToReplace(
            m_workbench,
            Tr::tr("%1 has changed on disk and can no longer be read. Going on would lose those "
                   "changes.")
                .arg(name));
    if (found == OnDisk::Reloaded) // The change was meant for missions that may have moved.
        m_workbench.notify(
            {.severity = Severity::Warning,
             .text =
                 Tr::tr("%1 changed on disk and was reloaded. Make your change again.").arg(name),
             .topic = m_path.toUtf8()});
    return found == OnDisk::AsKnown;
}

bool CampaignDocument::store(const Campaign& campaign, const std::optional<QByteArray>& text)
{
    const auto bytes = text ? *text : encodeCampaign(campaign, m_text);
    if (!bytes) {
        m_workbench.report(bytes.error().inFile(m_path));
        return false;
    }
    if (const auto present = readFile(m_path); !present || *present != *bytes) {
        if (const auto saved = writeFile(m_path, *bytes); !saved) {
            m_workbench.report(saved.error());
            return false;
        }
    }
    m_campaign = campaign;
    m_text = *bytes;
    if (text) // Each reading numbers the missions anew.
        m_summaries.clear();
    emit changed();
    const auto isRead = [this](const CampaignMission& mission) {
        return m_summaries.contains(mission.id);
    };
    if (!std::ranges::all_of(m_campaign.missions, isRead))
        readMissions();
    return true;
}

void CampaignDocument::readMissions()
{
    m_workbench.runJob(
        Tr::tr("Reading the campaign"), this,
        [campaign = m_campaign, path = m_path](Job&) { return summariesOf(campaign, path); },
        [this, campaign = m_campaign, path = m_path](MissionSummaries summaries) {
            if (path != m_path || campaign.missions != m_campaign.missions)
                return readMissions();
            m_summaries = std::move(summaries);
            followOpenMissions();
            emit changed();
        });
}

void CampaignDocument::followOpenMissions()
{
    bool differs = false;
    for (const CampaignMission& mission : m_campaign.missions) {
        const Document* document = documentOf(mission);
        const auto known = m_summaries.find(mission.id);
        if (!document || known == m_summaries.end())
            continue;
        const MissionSummary present = summaryOf(document->scenario());
        differs = differs || !known->second || *known->second != present;
        known->second = present;
    }
    if (differs)
        emit changed();
}

Document* CampaignDocument::documentOf(const CampaignMission& mission) const
{
    const QString path = QFileInfo(m_path).dir().absoluteFilePath(mission.file);
    for (Document* document : m_workbench.documents()) {
        if (os::isSamePath(document->project().path, path)
            || document == m_shown.value(mission.file))
            return document;
    }
    return nullptr;
}

QString CampaignDocument::titleOf(MissionId id) const
{
    const auto known = m_summaries.find(id);
    const bool hasTitle =
        known != m_summaries.end() && known->second && !known->second->title.isEmpty();
    const CampaignMission* mission = m_campaign.missions.find(id);
    return hasTitle ? known->second->title : mission ? mission->file : QString();
}

void CampaignDocument::showMission(const CampaignMission& mission, std::function<void()> then)
{
    const auto shown = [this, file = mission.file, then = std::move(then)](Document& document) {
        m_shown[file] = &document;
        if (then)
            then();
    };
    if (Document* document = documentOf(mission)) {
        m_workbench.showDocument(document);
        return shown(*document);
    }
    const auto path = pathOfMission(m_path, mission);
    if (!path)
        return m_workbench.report(path.error().inFile(m_path));
    if (isCampaignFile(*path))
        return m_workbench.report(
            Error{Tr::tr("This is a campaign, not a mission.")}.inFile(*path));
    m_workbench.openFile(*path, shown);
}

void CampaignDocument::copyInto(const QString& folder)
{
    const QDir from = QFileInfo(m_path).dir();
    const QDir to(folder);
    const QStringList names = from.entryList(QDir::Files);
    for (const QString& name : names) {
        if (to.exists(name))
            return m_workbench.report(
                Error{Tr::tr("This file exists already. Choose another folder.")}.inFile(
                    to.filePath(name)));
    }
    FileJob job;
    for (const QString& name : names) {
        const auto bytes = readFile(from.filePath(name));
        if (!bytes)
            return m_workbench.report(bytes.error());
        job.add(to.filePath(name), *bytes);
    }
    if (const auto written = job.commit(); !written)
        return m_workbench.report(written.error());
    open(to.filePath(QFileInfo(m_path).fileName()));
}

} // namespace sortie
