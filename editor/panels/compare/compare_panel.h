#pragma once

namespace sortie {

class MapWorkbench;

/// The panel that lists how the scenario differs from a file, and marks that on the map.
void installCompare(MapWorkbench& workbench);

} // namespace sortie
