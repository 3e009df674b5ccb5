#pragma once

#include "core/edit/mirroring.h"

namespace sortie::terrain {

/// A GroundCopier. No tile has a mirror image, so it copies which ground lies where, and lays the
/// borders anew. A ramp gives way to the one that fits the copy, if the tileset has any.
void copyMirroredGround(TileGrid& target, const GroundCopy& copy);

} // namespace sortie::terrain
