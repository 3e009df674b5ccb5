#pragma once

namespace sortie {

class Workbench;

/// A panel that shows the canvas's whole scene, and moves the view where it is clicked.
void installMinimap(Workbench& workbench);

} // namespace sortie
