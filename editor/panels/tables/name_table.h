#pragma once

namespace sortie {

class LiveStates;
class MapWorkbench;
struct EditorExtensions;

/// The table of globals, switches or variables, and of waypoints, with what uses each.
void installNameTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                      const LiveStates& liveStates);

} // namespace sortie
