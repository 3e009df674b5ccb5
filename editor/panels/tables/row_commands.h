#pragma once

#include "core/model/element.h"
#include "editor/app/specs.h"

#include <vector>

namespace sortie {

class Workbench;

/// Cuts, copies, duplicates or deletes triggers and teams, or pastes some. The clipboard holds them
/// as the YAML text of a scenario.
void runRowCommand(Workbench& workbench, EditCommand command, const std::vector<ElementRef>& rows);

} // namespace sortie
