#pragma once

#include "core/edit/mirroring.h"

namespace sortie {

/// The game's pieces cannot be flipped. So each line of them is laid anew along its image, and any
/// other piece is replaced by the one of its kind that is most like its image.
void copyPieces(TileGrid& target, const GroundCopy& copy);

} // namespace sortie
