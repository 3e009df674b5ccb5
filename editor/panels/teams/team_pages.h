#pragma once

#include "core/model/team.h"
#include "editor/forms/binding.h"

namespace sortie {

class Field;
class LiveStates;
class Routes;
struct EditorExtensions;

void installTeamTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                      const LiveStates& liveStates);
void installTeamPage(EditorExtensions& extensions, Routes& routes);

/// A line for each type of member of the one selected team, and a button that adds another.
/// The count of each member on Easy and on Hard.
Field* variedCountsField(MapWorkbench& workbench, const Rows<Team>& teams);

Field* memberField(MapWorkbench& workbench, const Rows<Team>& teams);

} // namespace sortie
