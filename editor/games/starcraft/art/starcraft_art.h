#pragma once

#include "editor/render/art.h"

namespace sortie {

/// The game's own pictures where the project has its folder, and Sortie's everywhere else.
GameArt starCraftArt();

} // namespace sortie
