#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"

#include <functional>

class QObject;

// Each asks the designer to click something on the map, then returns to the tool in use. `picked`
// is not called after Escape or a right click, when the selection changes or when `context` is
// gone. The designer may turn to another floor meanwhile.

namespace sortie {

class MapWorkbench;

/// Shows a floor and selects it. During a pick the selection stays, since the pick is for it.
void goToFloor(MapWorkbench& workbench, FloorId floor);

void pickCell(MapWorkbench& workbench, QObject* context, std::function<void(FloorId, Cell)> picked);
void pickObject(MapWorkbench& workbench, QObject* context, std::function<void(ObjectId)> picked);
void pickRegion(MapWorkbench& workbench, QObject* context, std::function<void(RegionId)> picked);

/// A click on a cell without a waypoint puts a new one there.
void pickWaypoint(MapWorkbench& workbench, QObject* context,
                  std::function<void(WaypointId)> picked);

} // namespace sortie
