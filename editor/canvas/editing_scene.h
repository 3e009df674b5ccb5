#pragma once

#include "editor/canvas/scene.h"

#include <memory>

namespace sortie {

class MapWorkbench;

/// The current floor of whichever document is in front. Adds the actions that zoom the view and
/// that hide parts of it.
std::unique_ptr<Scene> makeEditingScene(MapWorkbench& workbench);

} // namespace sortie
