#pragma once

#include "core/project/project.h"

namespace sortie {

class FileJob;

/// Whether the name ends as that of a picture which a sheet can have.
bool namesPicture(const QString& path);

/// Fills in the pictures of the source's sheets, and adds a flaw for each that cannot be read.
void loadSheetPictures(Source& source, const QString& folder);

/// Adds the pictures that `folder` lacks. Answers a warning for each that has no place there.
Diagnostics addSheetPictures(FileJob& job, const Project& project, const QString& folder);

} // namespace sortie
