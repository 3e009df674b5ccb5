#pragma once

#include "core/project/file_type.h"

namespace sortie {

FileType tmxFileType();

} // namespace sortie
