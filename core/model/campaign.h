#pragma once

#include "core/model/ids.h"
#include "core/model/mission_settings.h"
#include "core/model/table.h"

#include <vector>

namespace sortie {

using MissionId = Id<struct MissionTag>;

/// A mission's place in a campaign. What it carries over is among its own settings.
struct CampaignMission {
    MissionId id;
    QString file;                  ///< In the campaign's folder or below. No two are the same.
    QString choice{};              ///< How it is offered to the player, in place of its title.
    std::vector<MissionId> next{}; ///< What the player chooses from after a win.

    bool operator==(const CampaignMission&) const = default;
};

/// Those of its next missions that its own settings leave open.
std::vector<MissionId> successorsOf(const CampaignMission& mission,
                                    const MissionSettings& settings);

struct Campaign {
    QString name;
    Table<CampaignMission> missions; ///< Play starts with the first.

    [[nodiscard]] const CampaignMission* findFile(const QString& file) const;

    /// The missions that can come after one, at any distance.
    [[nodiscard]] std::vector<MissionId> reachableFrom(MissionId start) const;

    /// Appends a mission, to follow the last one if that leads nowhere yet.
    MissionId append(const QString& file);

    /// Whatever led to it then leads to its successors.
    void remove(MissionId id);

    bool operator==(const Campaign&) const = default;
};

} // namespace sortie
