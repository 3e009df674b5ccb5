#pragma once

#include "editor/render/art.h"

namespace sortie {

/// Ground coloured by tile group, since a map holds no pictures, and units shaped by family.
GameArt starCraftArt();

} // namespace sortie
