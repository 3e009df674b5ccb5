#pragma once

#include "core/model/trigger.h"
#include "editor/render/viewport.h"

#include <QColor>
#include <QString>

#include <span>

class QPainter;

// The marks that overlays and tools draw with. They lie on the map, so they ignore the theme.

namespace sortie {

namespace mark {
inline constexpr QColor selection{255, 255, 255};
inline constexpr QColor accent{77, 171, 255};
inline constexpr QColor allowed{96, 220, 130};
inline constexpr QColor refused{255, 72, 72};
inline constexpr QColor waypoint{255, 208, 64};
} // namespace mark

/// The colour that the designer gave a trigger, or else a steady one of its own.
QColor triggerColour(const Trigger& trigger);

QColor withAlpha(QColor colour, int alpha);

/// Fills with a translucent colour.
void drawTint(QPainter& painter, const QRect& rect, const QColor& colour);

/// The plate that drawLabel would draw.
QRect labelBox(const QPainter& painter, QPointF centre, const QString& text);

/// Text on a small plate, centred on `centre`.
void drawLabel(QPainter& painter, QPointF centre, const QString& text,
               const QColor& plate = QColor(20, 24, 30, 210));

/// A tinted rectangle with a firm edge.
void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour, int fillAlpha = 40);

/// Tints cells and outlines the shape that they make together.
void drawCells(QPainter& painter, const Viewport& viewport, std::span<const Cell> cells,
               const QColor& colour, int fillAlpha = 70);

} // namespace sortie
