#pragma once

namespace sortie {

class Workbench;

/// The tool that lays shores, cliffs, rivers and roads along a drag.
void installTerrainLineTool(Workbench& workbench);

/// The action "palette.fitting", which narrows the palette to what joins the piece under the mouse.
void installFittingPieces(Workbench& workbench);

} // namespace sortie
