#pragma once

#include "core/project/project.h"

// The designer's tile sheets and object types.

namespace sortie {

/// Reads a picture into a new sheet, cut into cells of the game's size. The picture stays where it
/// is. `folder` is the scenario's if all its files are in that, and otherwise empty.
Result<void> addSheet(Scenario& scenario, const QString& path, const QString& folder);

/// Counts the columns and tiles again after a change of their size.
void recutSheet(TileSheet& sheet);

/// Puts a copy of a sheet's picture beside the scenario, and uses that.
Result<void> copyPictureHere(Scenario& scenario, size_t position, const Project& project);

/// With its marks.
void removeTerrain(TerrainSet& set, size_t position);

/// Its tiles become empty wherever they are used.
void removeSheet(Scenario& scenario, size_t position);

void addOwnType(Scenario& scenario);

/// Objects, teams and clauses follow.
Result<void> renameOwnType(Scenario& scenario, size_t position, const QString& name);

/// What used it then uses its base.
void removeOwnType(Scenario& scenario, size_t position);

} // namespace sortie
