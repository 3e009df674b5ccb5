#pragma once

#include "core/games/starcraft/formats.h"

namespace sortie {

/// Reads an archive, a bare scenario or text triggers, as `format` says.
Result<Source> readStarCraft(const QByteArray& bytes, FormatId format);

/// Writes one of those formats, changing only what was edited where `source` allows. `remainder`
/// is UTF-8 text that goes where the game and other editors ignore it.
Result<Written> writeStarCraft(const Scenario& scenario, const Source& source, FormatId format,
                               const QByteArray& remainder = {});

/// The remainder that a file was written with, or nothing.
QByteArray starCraftRemainder(const QByteArray& fileBytes, FormatId format);

} // namespace sortie
