#pragma once

#include "core/project/project.h"

namespace sortie {

// StarCraft's files with their remainder.

Result<Source> decodeStarCraft(const QByteArray& bytes, FormatId format);
Result<Written> encodeStarCraft(const Project& project, FormatId format);

/// Without what only the designer needs.
Result<Written> encodeStarCraftForGame(const Project& project, FormatId format);

} // namespace sortie
