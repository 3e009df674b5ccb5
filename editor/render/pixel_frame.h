#pragma once

#include "core/model/geometry.h"

#include <QImage>

class QPainter;

namespace sortie {

/// Where the map's pixels are on a painter.
struct PixelFrame {
    double scale = 1;  ///< Pixels a cell.
    QPoint origin;     ///< The map's pixel at the painter's top-left corner.
    double aspect = 1; ///< A cell's height over its width. Only a picture for a file has another.

    [[nodiscard]] QPoint pixelOf(Point point) const
    {
        return (QPointF(point.x, point.y * aspect) * (scale / cellSpan)).toPoint() - origin;
    }

    /// In cells.
    [[nodiscard]] QRectF areaUnder(QRect pixels) const;

    /// With the ring of neighbours that resampling looks at.
    [[nodiscard]] CellRect cellsUnder(QRect pixels) const;

    /// Stretches a picture of those cells into its place.
    void drawCells(QPainter& painter, const QRectF& cells, const QImage& picture,
                   bool smooth) const;
};

} // namespace sortie
