#pragma once

#include "core/model/campaign.h"
#include "core/play/session.h"

namespace sortie {

/// What the score screen shows.
struct MissionScore {
    int frames = 0;
    int unitsDestroyed = 0;
    int buildingsDestroyed = 0;
    int unitsLost = 0;
    int buildingsLost = 0;
    int credits = 0;
};

MissionScore scoreOf(const Session& session);

/// What a won mission hands on. One that records no survivors passes the older record along.
CarriedState carriedAfter(const Session& won);

/// A player's way through a campaign. Playing with the same options again is a retry.
class CampaignRun {
public:
    CampaignRun(Campaign campaign, MissionId first, PlayOptions options = {})
        : m_campaign(std::move(campaign)), m_mission(first), m_options(std::move(options))
    {
    }

    [[nodiscard]] const Campaign& campaign() const { return m_campaign; }
    [[nodiscard]] const CampaignMission& mission() const { return m_campaign.missions[m_mission]; }

    /// For the present mission, with all that earlier ones left.
    [[nodiscard]] const PlayOptions& options() const { return m_options; }

    /// Where the player may go after winning the present mission. None ends the campaign.
    [[nodiscard]] std::vector<MissionId> choicesAfter(const Session& won) const;

    void advance(const Session& won, MissionId next);

private:
    Campaign m_campaign;
    MissionId m_mission;
    PlayOptions m_options;
};

} // namespace sortie
