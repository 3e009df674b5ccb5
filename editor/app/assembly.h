#pragma once

#include "editor/panels/editor_services.h"

namespace sortie {

class Shell;
struct EditorExtensions;

/// Makes each service once, and installs every part of the editor with those that it needs.
EditorServices assembleEditor(Shell& shell, EditorExtensions& extensions,
                              const std::vector<GameInstaller>& games);

} // namespace sortie
