#pragma once

namespace sortie {

class Workbench;

/// The tables, the inspector and the scenario's settings.
void installPanels(Workbench& workbench);

} // namespace sortie
