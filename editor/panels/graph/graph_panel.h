#pragma once

namespace sortie {

class LiveStates;
class MapWorkbench;

/// The panel that draws what sets off what.
void installGraph(MapWorkbench& workbench, const LiveStates& liveStates);

} // namespace sortie
