#pragma once

#include "core/model/element.h"
#include "editor/workbench/specs.h"

#include <vector>

namespace sortie {

class MapWorkbench;

/// Cuts, copies, duplicates or deletes triggers and teams, or pastes some. The clipboard holds them
/// as the YAML text of a scenario.
void runRowCommand(MapWorkbench& workbench, EditCommand command,
                   const std::vector<ElementRef>& rows);

} // namespace sortie
