#pragma once

namespace sortie {

class MapWorkbench;

void installProblems(MapWorkbench& workbench);

} // namespace sortie
