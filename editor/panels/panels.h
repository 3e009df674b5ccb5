#pragma once

namespace sortie {

class LiveStates;
class MapWorkbench;
class Routes;
struct EditorExtensions;

/// The tables, the inspector and the scenario's settings.
void installPanels(MapWorkbench& workbench, EditorExtensions& extensions,
                   const LiveStates& liveStates, Routes& routes);

} // namespace sortie
