#pragma once

#include "editor/render/art.h"

namespace sortie {

/// Red Alert's art from the project's game folder, with Sortie's own for whatever that lacks.
GameArt redAlertArt();

} // namespace sortie
