#pragma once

#include "core/project/project.h"

namespace sortie {

/// Gives a project the art, rules and texts of the game folder and the texts beside its file, and
/// makes its rules anew.
void attachGameFiles(Project& project, const OpenOptions& options);

} // namespace sortie
