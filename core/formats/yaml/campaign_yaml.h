#pragma once

#include "core/model/campaign.h"

#include <map>

namespace sortie {

inline constexpr int maxCampaignMissions = 500;

struct CampaignSource {
    Campaign campaign;
    std::map<MissionId, int> lines{};
};

Result<CampaignSource> readCampaignYaml(const QByteArray& bytes);

/// Keeps the comments and the line ends of `earlier`, the file that it replaces.
QByteArray writeCampaignYaml(const Campaign& campaign, const QByteArray& earlier = {});

} // namespace sortie
