#pragma once

#include "core/formats/source.h"

namespace sortie {

/// Whether the name ends as that of a picture which a sheet can have.
bool namesPicture(const QString& path);

/// A file that a scenario in `folder` names, refused when it lies outside that folder.
Result<QByteArray> readNeighbour(const QString& folder, const QString& relativePath);

/// Whether a Tiled map that is written to `path` has its tilesets and templates there.
bool tmxFindsItsFiles(const QByteArray& map, const QString& path);

/// Fills in the pictures of the source's sheets, and adds a flaw for each that cannot be read.
void loadSheetPictures(Source& source, const QString& folder);

/// Writes the pictures that `folder` lacks. No file is ever replaced: another picture under a
/// sheet's name gives a warning.
Result<Diagnostics> storeSheetPictures(const Scenario& scenario, const QString& folder);

} // namespace sortie
