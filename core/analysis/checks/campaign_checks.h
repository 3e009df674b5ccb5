#pragma once

#include "core/analysis/checks/check.h"
#include "core/model/campaign.h"

#include <map>

namespace sortie {

/// What a campaign needs to know of a mission.
struct MissionSummary {
    QString title;
    MissionSettings settings;

    bool operator==(const MissionSummary&) const = default;
};

MissionSummary summaryOf(const Scenario& scenario);

using MissionSummaries = std::map<MissionId, Result<MissionSummary>>;

struct CampaignProblem : Diagnostic {
    MissionId mission;
};

CheckGroup campaignRules();

/// How the missions fit together. One that has no summary yet is passed over.
std::vector<CampaignProblem> checkCampaign(const Campaign& campaign,
                                           const MissionSummaries& summaries);

} // namespace sortie
