#pragma once

namespace sortie {

class MapWorkbench;

/// A panel that shows the canvas's whole scene, and moves the view where it is clicked.
void installMinimap(MapWorkbench& workbench);

} // namespace sortie
