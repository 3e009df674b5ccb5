#pragma once

#include "core/model/scenario.h"
#include "core/rules/tile_types.h"

// Regions, dialogues and tile triggers.

namespace sortie {

RegionId addRegion(Scenario& scenario, FloorId floor, Area area);

/// With one empty line.
DialogueId addDialogue(Scenario& scenario);

/// Waits for the hero in that region, and is named after it. Not yet added.
Trigger regionTriggerOn(const Scenario& scenario, RegionId region);

/// With figures to start from, and a new dialogue if it needs one. Not yet added.
Trigger tileTriggerOf(Scenario& scenario, const StockTileType& type);

/// The line's label, after giving it one if it has none.
Text labelOfLine(Dialogue& dialogue, size_t line);

/// Jumps to the line then lead to the one after it.
void removeLine(Dialogue& dialogue, size_t line);

/// The highest layer of tiles that shows.
LayerId usualEventLayerOf(const Floor& floor);

/// Does nothing where that trigger has a tile already, or off the floor.
void moveTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floor, Cell from, Cell to);

/// Lays a tile on the floor's event layer, which is named if there is none. A static tile replaces
/// the cell's static tile. One trigger has one tile on a cell.
void putTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floor, Cell cell, bool dynamic);

/// The triggers that have a tile on that cell of any layer, the one that is seen first.
std::vector<TriggerId> tileTriggersAt(const Scenario& scenario, FloorId floor, Cell cell);

void removeTriggerTile(Scenario& scenario, TriggerId trigger, FloorId floor, Cell cell);

/// Takes every trigger's tiles off that part of a layer. The triggers stay.
void eraseTriggerTiles(Scenario& scenario, FloorId floor, LayerId layer, CellRect area);

} // namespace sortie
