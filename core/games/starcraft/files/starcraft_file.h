#pragma once

#include "core/formats/source.h"

namespace sortie {

/// Reads an archive, a bare scenario or text triggers, as `format` says.
Result<Source> readStarCraft(const QByteArray& bytes, FileFormat format);

/// Writes one of those formats, changing only what was edited where `source` allows. `remainder`
/// is UTF-8 text that goes where the game and other editors ignore it.
Result<Written> writeStarCraft(const Scenario& scenario, const Source& source, FileFormat format,
                               const QByteArray& remainder = {});

/// The remainder that a file was written with, or nothing.
QByteArray starCraftRemainder(const QByteArray& fileBytes, FileFormat format);

} // namespace sortie
