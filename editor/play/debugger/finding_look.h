#pragma once

#include "core/analysis/why/explanation.h"

#include <QColor>

namespace sortie {

/// Invalid for a plain fact.
QColor findingColour(Finding finding);

/// A sign that tells the findings apart without their colour.
QString findingSign(Finding finding);

} // namespace sortie
