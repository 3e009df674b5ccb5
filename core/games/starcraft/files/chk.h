#pragma once

#include "core/formats/source.h"

namespace sortie {

/// Reads a bare scenario. Triggers and units get their position in the file as their id.
Result<Scenario> readChk(const QByteArray& bytes, Diagnostics& flaws);

/// A scenario that no CHK gave. `scenario` is what fitForStarCraft answered.
Result<Written> writeChk(const Scenario& scenario);

/// `bytes`, which were read as `before`, with only the edited sections, records and fields changed.
Result<Written> patchChk(const QByteArray& bytes, const Scenario& before, const Scenario& scenario);

/// The scenario with triggers' names as comments and every location under a number that the game
/// has, or what the game cannot express.
Result<Scenario> fitForStarCraft(const Scenario& scenario);

} // namespace sortie
