#pragma once

#include "core/project/file_type.h"

namespace sortie {

FileType tmxFileType();

/// See GameModule::withoutRepeats.
Scenario withTmxOutline(const Project& project);

} // namespace sortie
