#pragma once

#include "core/model/diagnostic.h"
#include "editor/app/preferences.h"

#include <QColor>
#include <QIcon>

namespace sortie {

/// Sets the style and the palette of the whole application.
void applyTheme(preference::Theme theme);

// Colours that QPalette lacks. Each can be read as text on the present theme's backgrounds.
QColor severityColour(Severity severity);
QColor successColour();

QIcon severityIcon(Severity severity);

} // namespace sortie
