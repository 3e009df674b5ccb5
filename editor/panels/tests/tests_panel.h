#pragma once

namespace sortie {

class Workbench;

/// Saving a play-test as a mission test, and running the tests beside the scenario.
void installMissionTests(Workbench& workbench);

} // namespace sortie
