#pragma once

#include "core/analysis/checks/campaign_checks.h"
#include "core/formats/yaml/campaign_yaml.h"
#include "core/project/project.h"

namespace sortie {

inline constexpr QLatin1StringView campaignFileSuffix(".campaign.yaml");

bool isCampaignFile(const QString& path);

Result<CampaignSource> openCampaign(const QString& path);
Result<void> saveCampaign(const Campaign& campaign, const QString& path);

/// The text of its file, with the comments of an earlier text. Refuses one that would not open.
Result<QByteArray> encodeCampaign(const Campaign& campaign, const QByteArray& earlier);

/// Refuses a mission outside the campaign's folder.
Result<QString> pathOfMission(const QString& campaignPath, const CampaignMission& mission);

/// How a campaign at that path names a file. Refuses one outside its folder.
Result<QString> fileInCampaign(const QString& campaignPath, const QString& missionPath);

/// Opens every mission.
MissionSummaries summariesOf(const Campaign& campaign, const QString& campaignPath);

/// Whether a campaign in its folder leads on from this mission.
bool hasNextMission(const QString& missionPath);

} // namespace sortie
