#pragma once

#include "core/model/ids.h"

namespace sortie {

class MapWorkbench;

/// Plays one dialogue in a window of its own, with the variables that it uses at hand.
void previewDialogue(MapWorkbench& workbench, DialogueId dialogue);

} // namespace sortie
