#pragma once

#include "editor/panels/editor_services.h"

namespace sortie {

/// Adds the games of the editor, with their art. Call it once, before anything else.
void addEditorGames();

/// Their tools and panels, for each Shell.
std::vector<GameInstaller> gameInstallers();

} // namespace sortie
