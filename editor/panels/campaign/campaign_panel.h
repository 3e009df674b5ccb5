#pragma once

#include "core/model/campaign.h"

#include <functional>

namespace sortie {

class CampaignDocument;

/// The Campaign panel and its commands. `play` starts the open campaign at that mission.
void installCampaignPanel(CampaignDocument& document, std::function<void(MissionId)> play);

} // namespace sortie
