#pragma once

#include "core/model/team.h"
#include "editor/panels/forms/binding.h"

namespace sortie {

class Field;

void installTeamTable(Workbench& workbench);
void installTeamPage(Workbench& workbench);

/// Draws the routes of the selected teams on the map, and adds the tool that edits them.
void installRouteTool(Workbench& workbench);

/// A line for each type of member of the one selected team, and a button that adds another.
Field* memberField(Workbench& workbench, const Rows<Team>& teams);

} // namespace sortie
