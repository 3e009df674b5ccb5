#pragma once

#include "core/formats/source.h"

namespace sortie {

/// Reads an archive, a bare scenario or text triggers, as `format` says.
Result<Source> readStarCraft(const QByteArray& bytes, FileFormat format);

/// Writes one of those formats, changing only what was edited where `source` allows.
Result<Written> writeStarCraft(const Scenario& scenario, const Source& source, FileFormat format);

} // namespace sortie
