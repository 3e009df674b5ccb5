#pragma once

namespace sortie {

class Workbench;

/// File > New, whose defaults give a map that its game can run.
void installNewDialog(Workbench& workbench);

} // namespace sortie
