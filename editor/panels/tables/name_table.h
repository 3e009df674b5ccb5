#pragma once

namespace sortie {

class Workbench;

/// The table of globals, switches or variables, and of waypoints, with what uses each.
void installNameTable(Workbench& workbench);

} // namespace sortie
