#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace sortie {

/// Draws wrapped text on a plate at that side of `room`. Answers the plate's height with a gap.
int drawHudPlate(QPainter& painter, QRect room, Qt::Alignment side, const QString& text,
                 QColor ink);

} // namespace sortie
