#pragma once

#include "core/project/project.h"

namespace sortie {

Result<Written> encodeRedAlert(const Project& project, const QString& path);

/// Also reports the game's limits, and what the game will do because of the file's name.
Result<Written> encodeRedAlertForGame(const Project& project, const QString& path,
                                      PreviewPainter painter);

} // namespace sortie
