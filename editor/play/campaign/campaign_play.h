#pragma once

#include "core/model/campaign.h"

#include <functional>

namespace sortie {

class CampaignDocument;
class PlayMode;

/// Play from briefing to score to the next mission. Answers a function that starts at a mission.
std::function<void(MissionId)> installCampaignPlay(PlayMode& play, CampaignDocument& document);

} // namespace sortie
