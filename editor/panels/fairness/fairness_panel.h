#pragma once

namespace sortie {

class MapWorkbench;

/// The figures of each start of a skirmish map, side by side.
void installFairness(MapWorkbench& workbench);

} // namespace sortie
