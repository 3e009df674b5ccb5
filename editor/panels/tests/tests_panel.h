#pragma once

namespace sortie {

class PlayMode;

/// Saving a play-test as a mission test, and running the tests beside the scenario.
void installMissionTests(PlayMode& play);

} // namespace sortie
