#pragma once

#include "core/model/diagnostic.h"

#include <QColor>
#include <QIcon>

namespace sortie {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Sets the style and the palette of the whole application.
void applyTheme(Theme theme);

// Colours that QPalette lacks. Each can be read as text on the present theme's backgrounds.
QColor severityColour(Severity severity);
QColor successColour();

QIcon severityIcon(Severity severity);

} // namespace sortie
