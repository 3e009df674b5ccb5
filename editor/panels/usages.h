#pragma once

#include <vector>

namespace sortie {

class MapWorkbench;

/// The panel that lists what uses an element, and the Find Usages action.
void installUsages(MapWorkbench& workbench);

} // namespace sortie
