#pragma once

namespace sortie {

class Workbench;

/// The panel that lists how the scenario differs from a file, and marks that on the map.
void installCompare(Workbench& workbench);

} // namespace sortie
