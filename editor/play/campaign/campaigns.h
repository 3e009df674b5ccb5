#pragma once

namespace sortie {

class Workbench;

/// The Campaign panel, and play from briefing to score to the next mission.
void installCampaigns(Workbench& workbench);

/// Play > Play with Carried State.
void installCarriedState(Workbench& workbench);

} // namespace sortie
