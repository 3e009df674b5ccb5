#pragma once

#include "core/play/command.h"
#include "core/project/project.h"

namespace sortie {

/// An input script for that project, in UTF-8 or with a byte-order mark.
Result<Script> readScriptFile(const QString& path, const Project& project);

} // namespace sortie
