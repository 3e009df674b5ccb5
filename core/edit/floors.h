#pragma once

#include "core/model/scenario.h"

#include <functional>

// Floors and layers of the designer's own game. What would pass a limit of the file is refused.

namespace sortie {

/// A blank floor as large as `like`.
Result<FloorId> addFloor(Scenario& scenario, FloorId like);

/// With all that stands on it. The last floor stays.
Result<void> removeFloor(Scenario& scenario, FloorId floor);

/// Makes `area` the whole floor. It may reach outside, where the lowest layer's commonest tile
/// fills in. Whatever names a cell moves along, and what ends up outside is removed.
Result<void> resizeFloor(Scenario& scenario, FloorId floor, CellRect area);

/// The part of that which moves the cells that triggers and dialogues name.
void shiftNamedCells(Scenario& scenario, FloorId floor, CellRect area);

/// On top of the others.
Result<LayerId> addLayer(Scenario& scenario, FloorId floor);

/// Above, it takes the higher layers along, and otherwise the lower ones.
void setAbove(Floor& floor, LayerId layer, bool above);

/// With its trigger tiles. Its objects stay, and so does the last layer of tiles.
Result<void> removeLayer(Scenario& scenario, FloorId floor, LayerId layer);

/// The objects, regions and waypoints of a floor that lie wholly outside `area`.
std::vector<ElementRef> elementsOutside(const Scenario& scenario, FloorId floor, CellRect area);

/// A clause names a cell on the floor that it also names, or else where its trigger's tiles lie.
bool namesCellOn(const Clause& clause, FloorId floor, const Scenario& scenario);

/// Calls `visit` for each tile: of layers, objects, triggers, types, portraits and icons.
void editEveryTile(Scenario& scenario, const std::function<void(Tile&)>& visit);

/// Calls `visit` for each clause of every trigger and dialogue.
void editEveryClause(Scenario& scenario, const std::function<void(Clause&)>& visit);

} // namespace sortie
