#pragma once

namespace sortie {

class Workbench;

/// The panel of tiles, overlays and object types.
void installPalette(Workbench& workbench);

} // namespace sortie
