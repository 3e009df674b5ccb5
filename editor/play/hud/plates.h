#pragma once

#include <QColor>
#include <QRect>
#include <QString>

class QPainter;

namespace sortie {

class PlayMode;

/// Draws wrapped text on a plate at that side of `room`. Answers the plate's height with a gap.
/// A text with a game's colour codes takes those colours in place of `ink`.
int drawHudPlate(QPainter& painter, QRect room, Qt::Alignment side, const QString& text,
                 QColor ink);

/// Why the map is dark and how to see it. Empty once any of it is in sight.
QString shroudCaption(const PlayMode& play);

} // namespace sortie
