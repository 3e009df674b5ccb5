#pragma once

// Changes to the whole mission.

namespace sortie {

class MapWorkbench;

void installFindAndReplace(MapWorkbench& workbench);

/// Swapping houses, and moving the map.
void installMissionCommands(MapWorkbench& workbench);

} // namespace sortie
