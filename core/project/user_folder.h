#pragma once

#include <QString>

// What Sortie keeps between runs goes where the system wants it, or where SORTIE_HOME says.

namespace sortie {

/// Where both programs keep one kind of the user's things, such as "recovery".
QString userFolder(const QString& kind);

/// Tells QSettings where the settings are. It must come before their first use.
void placeSettings();

} // namespace sortie
