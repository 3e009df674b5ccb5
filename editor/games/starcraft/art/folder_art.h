#pragma once

#include "editor/render/art.h"

namespace sortie {

/// The tiles and units of the user's copy of the game. `standIn` draws whatever that lacks.
SharedArt starCraftFolderArt(const Project& project, SharedArt standIn);

} // namespace sortie
