#pragma once

#include "core/analysis/trials/report/drawing.h"

class QColor;
class QPainter;
class QPalette;

namespace sortie {

QColor colourOfInk(trials::Ink ink, const QPalette& palette);

/// Paints the shapes that touch `shown`. Both are in the drawing's units.
void paintDrawing(QPainter& painter, const trials::Drawing& drawing, const QRectF& shown,
                  const QPalette& palette);

/// Its tip, and what a click does.
QString toolTipOf(const trials::Hotspot& hotspot);

} // namespace sortie
