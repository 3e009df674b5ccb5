#pragma once

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/scenario.h"

namespace sortie {

/// Brings the sections of the tiles, diamonds, doodads, sprites and fog up to date. `before` is
/// what `file` was read as; without it, `file` already holds the scenario's kept sections.
void writeTerrainSections(ChkFile& file, const Scenario* before, const Scenario& map,
                          Diagnostics& notes);

} // namespace sortie
