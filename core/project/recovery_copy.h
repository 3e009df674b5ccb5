#pragma once

#include "core/project/project.h"

#include <QDateTime>
#include <QJsonObject>

namespace sortie {

// A recovery copy is a folder with a project's exact image, the scenario as a file that any
// release opens, and a note.

/// `note` is the caller's own, and comes back from recoveryNote with "path" added.
Result<void> storeRecoveryCopy(const Project& project, const QString& folder,
                               QJsonObject note = {});

/// The project as it was stored: saving it gives the same bytes.
Result<Project> loadRecoveryCopy(const QString& folder, const OpenOptions& options = {});

QJsonObject recoveryNote(const QString& folder);

/// When it was stored. Invalid if the folder has nothing to load.
QDateTime recoveryTime(const QString& folder);

} // namespace sortie
