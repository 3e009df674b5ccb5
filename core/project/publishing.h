#pragma once

#include "core/model/campaign.h"
#include "core/project/project.h"

// Taking scenarios to one of their game's targets, which go by PublishingTarget::key.

namespace sortie {

/// Makes a scenario one for that target, and answers what this took out of it. A loss that changes
/// how the map plays is an error. `rules` are the scenario's until now.
Result<Diagnostics> changeTarget(Scenario& scenario, const Rules& rules, const QString& target);

/// A copy to export for that target, or for its own if that is empty. Refuses a loss that would
/// change how it plays, and adds the others to `notes`.
Result<Project> projectForTarget(Project project, const QString& target, Diagnostics& notes);

/// A campaign with every mission that can be reached, all for one target.
struct OpenedCampaign {
    Campaign campaign;
    std::map<MissionId, Project> missions;
};

/// `open` is given each mission's path. An empty target is the first mission's.
Result<OpenedCampaign>
openCampaignForTarget(const QString& path, const QString& target,
                      const std::function<Result<Project>(const QString&)>& open,
                      Diagnostics& notes);

Result<Diagnostics> exportCampaign(const OpenedCampaign& campaign, const QString& folder,
                                   PreviewPainter painter);

} // namespace sortie
