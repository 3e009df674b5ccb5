#pragma once

#include "core/rules/rules.h"

#include <span>

// Placing and moving objects and waypoints, and the base plan.

namespace sortie {

/// An object of that type with its middle as near to `point` as the game allows. It has an id that
/// no object has.
PlacedObject objectAround(Point point, const ObjectType& type, HouseId house, FloorId floor,
                          const Scenario& scenario);

/// The smallest distance that any object can move by in the game's files.
int moveStep(const Scenario& scenario);

/// Moves the objects and waypoints among `elements`, as far as all of them stay on their floor.
void moveElements(Scenario& scenario, std::span<const ElementRef> elements, Point offset);

bool canTurn(const ObjectType& type, const Scenario& scenario);
Facing turnedBy(Facing facing, int eighths);

/// Turns the units and turrets among `elements` clockwise, in eighths of a turn.
void rotateElements(Scenario& scenario, const Rules& rules, std::span<const ElementRef> elements,
                    int eighths);

/// Adds a copy of each object among `elements`, in its place, and answers the copies.
std::vector<ElementRef> duplicateObjects(Scenario& scenario, std::span<const ElementRef> elements);

/// The objects that are anchored in those cells.
std::vector<ElementRef> objectsIn(const Scenario& scenario, FloorId floor, CellRect area);

/// The position in the base plan of the building that covers a cell.
std::optional<int> plannedAt(const Scenario& scenario, const Rules& rules, Cell cell);

/// Appends to the base plan, which becomes that house's if it was nobody's.
void planBuilding(Scenario& scenario, PlannedBuilding building, HouseId house);

/// Whether the designer places that type as an object.
bool canBePlaced(const ObjectType& type, int theater);

} // namespace sortie
