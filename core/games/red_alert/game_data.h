#pragma once

#include "core/project/project.h"

namespace sortie {

/// Gives a project the art, rules and texts of the game folder and the texts beside its file.
void attachRedAlertFiles(Project& project, const OpenOptions& options);

/// The paths of the files that its rules and texts came from.
QStringList redAlertFilesOf(const Project& project);

} // namespace sortie
