#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"

#include <functional>

class QObject;

// Each asks the designer to click something on the map, then returns to the tool in use. `picked`
// is not called after Escape or a right click, or when `context` is gone.

namespace sortie {

class Workbench;

void pickCell(Workbench& workbench, QObject* context, std::function<void(Cell)> picked);
void pickObject(Workbench& workbench, QObject* context, std::function<void(ObjectId)> picked);
void pickRegion(Workbench& workbench, QObject* context, std::function<void(RegionId)> picked);

/// A click on a cell without a waypoint puts a new one there.
void pickWaypoint(Workbench& workbench, QObject* context, std::function<void(WaypointId)> picked);

} // namespace sortie
