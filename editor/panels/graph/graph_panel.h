#pragma once

namespace sortie {

class Workbench;

/// The panel that draws what sets off what.
void installGraph(Workbench& workbench);

} // namespace sortie
