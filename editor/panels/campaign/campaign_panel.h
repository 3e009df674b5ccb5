#pragma once

#include "core/model/campaign.h"

#include <functional>

namespace sortie {

class Workbench;

/// The Campaign panel and its commands. `play` starts the open campaign at that mission.
void installCampaignPanel(Workbench& workbench, std::function<void(MissionId)> play);

} // namespace sortie
