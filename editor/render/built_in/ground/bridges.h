#pragma once

#include "editor/render/built_in/ground/cell_reader.h"

namespace sortie {

/// Whether a unit there stands over the water, and not on a ramp.
bool isBridgeDeck(const CellContent& content);

/// Planks, trusses and piers over the landscape.
void paintBridges(QImage& ground, const CellReader& reader, const GroundPatch& patch);

} // namespace sortie
