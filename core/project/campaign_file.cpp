#include "core/project/campaign_file.h"

#include "core/project/file_job.h"
#include "core/project/files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

Result<MissionSummary> openSummary(const QString& campaignPath, const CampaignMission& mission)
{
    const auto path = pathOfMission(campaignPath, mission);
    if (!path)
        return path.error();
    const auto project = openProject(*path);
    if (!project)
        return project.error();
    return summaryOf(project->scenario);
}

} // namespace

bool isCampaignFile(const QString& path)
{
    return path.endsWith(campaignFileSuffix, Qt::CaseInsensitive);
}

Result<CampaignSource> openCampaign(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    auto source = readCampaignYaml(*bytes);
    if (!source)
        return source.error().inFile(path);
    return source;
}

Result<void> saveCampaign(const Campaign& campaign, const QString& path)
{
    const auto earlier = readFile(path);
    const auto bytes = encodeCampaign(campaign, earlier ? *earlier : QByteArray());
    return bytes ? writeFile(path, *bytes) : bytes.error().inFile(path);
}

Result<QByteArray> encodeCampaign(const Campaign& campaign, const QByteArray& earlier)
{
    QByteArray bytes = writeCampaignYaml(campaign, earlier);
    if (const auto read = readCampaignYaml(bytes); !read)
        return wouldNotOpen(read.error());
    return bytes;
}

Result<QString> pathOfMission(const QString& campaignPath, const CampaignMission& mission)
{
    return pathInside(QFileInfo(campaignPath).absolutePath(), mission.file);
}

Result<QString> fileInCampaign(const QString& campaignPath, const QString& missionPath)
{
    const QDir folder = QFileInfo(campaignPath).absoluteDir();
    QString file = folder.relativeFilePath(QFileInfo(missionPath).absoluteFilePath());
    if (!pathInside(folder.path(), file))
        return Error{Tr::tr("A mission must be in the campaign's folder or below it.")}.inFile(
            missionPath);
    return file;
}

MissionSummaries summariesOf(const Campaign& campaign, const QString& campaignPath)
{
    MissionSummaries summaries;
    for (const CampaignMission& mission : campaign.missions)
        summaries.emplace(mission.id, openSummary(campaignPath, mission));
    return summaries;
}

bool hasNextMission(const QString& missionPath)
{
    if (missionPath.isEmpty())
        return false;
    const QFileInfo file(missionPath);
    const auto leadsOn = [&](const QString& name) {
        const auto path = pathInside(file.absolutePath(), name);
        const auto source = path ? openCampaign(*path) : path.error();
        const CampaignMission* mission =
            source ? source->campaign.findFile(file.fileName()) : nullptr;
        return mission && !mission->next.empty();
    };
    return std::ranges::any_of(file.dir().entryList({'*' + campaignFileSuffix}, QDir::Files),
                               leadsOn);
}

} // namespace sortie
