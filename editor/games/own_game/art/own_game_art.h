#pragma once

#include "editor/render/art.h"

namespace sortie {

/// The art of a designer's own game: its sheets and the open ruleset's tiles, over Sortie's own
/// landscape and beside its own units.
GameArt ownGameArt();

} // namespace sortie
