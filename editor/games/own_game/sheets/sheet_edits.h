#pragma once

#include "core/model/scenario.h"

// The designer's tile sheets and object types.

namespace sortie {

/// Reads a picture into a new sheet, cut into cells of the game's size. Saving copies the picture
/// beside the scenario, unless it lies in `folder` already.
Result<void> addSheet(Scenario& scenario, const QString& path, const QString& folder);

/// Counts the columns and tiles again after a change of their size.
void recutSheet(TileSheet& sheet);

/// Its tiles become empty wherever they are used.
void removeSheet(Scenario& scenario, size_t position);

void addOwnType(Scenario& scenario);

/// Objects, teams and clauses follow.
Result<void> renameOwnType(Scenario& scenario, size_t position, const QString& name);

/// What used it then uses its base.
void removeOwnType(Scenario& scenario, size_t position);

} // namespace sortie
