#pragma once

#include "core/project/project.h"

// What the programs that list maps need beside the map itself.

namespace sortie {

/// With the keys without which CnCNet's lobby does not offer a map.
Scenario withLobbyKeys(Scenario scenario);

/// Adds the pictures and the description that go beside an exported file.
Result<void> completePackage(Written& written, const Project& project, const QString& path,
                             PreviewPainter painter);

/// Those that the scenario's target lists, the usual one first.
QStringList suffixesForTarget(const Scenario& scenario);

} // namespace sortie
