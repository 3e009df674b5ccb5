#pragma once

#include "core/model/scenario.h"

#include <QFlags>

// Regions that go by their number; see Feature::Locations.
namespace sortie {

/// Adds it under the lowest free number, unless the map is full.
Result<RegionId> addLocation(Scenario& scenario, Box box);

/// The locations that hold a point, smallest first, without Anywhere.
std::vector<RegionId> locationsAt(const Scenario& scenario, Point point);

/// The box with those of its sides, as they are seen, dragged by `offset` to a multiple of `step`.
/// All four move it whole. It stays on the floor, and an inverted box stays inverted.
Box draggedBox(Box box, Qt::Edges sides, Point offset, int step, const Floor& floor);

} // namespace sortie
