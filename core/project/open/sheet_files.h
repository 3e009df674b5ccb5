#pragma once

#include "core/formats/source.h"

namespace sortie {

/// Whether the name ends as that of a picture which a sheet can have.
bool namesPicture(const QString& path);

/// Fills in the pictures of the source's sheets, and adds a flaw for each that cannot be read.
void loadSheetPictures(Source& source, const QString& folder);

/// Writes the pictures that `folder` lacks. No file is ever replaced: another picture under a
/// sheet's name gives a warning.
Result<Diagnostics> storeSheetPictures(const Scenario& scenario, const QString& folder);

} // namespace sortie
