#pragma once

#include "core/project/project.h"
#include "editor/workbench/preferences.h"

namespace sortie {

class Workbench;

// What the preferences remember about files.

namespace preference {
inline const Preference<QStringList> recentFiles{"files/recent"}; ///< The latest first.
}

void noteRecentFile(Preferences& preferences, const QString& path);

/// Keeps the encoding of a project whose file has no place for it.
void rememberEncoding(Preferences& preferences, const Project& project);

/// With the encoding that was last remembered for that file.
OpenOptions openOptionsFor(const Workbench& workbench, const QString& path);

} // namespace sortie
