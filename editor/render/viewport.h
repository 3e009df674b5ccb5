#pragma once

#include "core/model/geometry.h"

#include <QRectF>
#include <QSize>

#include <cmath>

namespace sortie {

/// A position on the map in cells, with fractions.
inline QPointF inCells(Point point)
{
    return QPointF(point.x, point.y) / cellSpan;
}

/// The part of a map that is shown. Views measure in logical pixels, and maps in cells.
struct Viewport {
    QPointF origin;     ///< The map position at the top-left corner.
    double scale = 24;  ///< Logical pixels a cell.
    QSize size;         ///< In logical pixels.
    double density = 1; ///< Device pixels a logical pixel.

    [[nodiscard]] double deviceScale() const { return scale * density; }
    [[nodiscard]] QPointF toView(QPointF cells) const { return (cells - origin) * scale; }
    [[nodiscard]] QPointF toMap(QPointF pixel) const { return origin + pixel / scale; }
    [[nodiscard]] QRectF shown() const { return {origin, QSizeF(size) / scale}; }

    [[nodiscard]] QRectF toView(const QRectF& cells) const
    {
        return {toView(cells.topLeft()), cells.size() * scale};
    }

    [[nodiscard]] QRectF toView(CellRect cells) const
    {
        return toView(QRectF(cells.x, cells.y, cells.width, cells.height));
    }

    [[nodiscard]] QPointF toView(Point point) const { return toView(inCells(point)); }
    [[nodiscard]] QRectF toView(Cell cell) const { return toView(rectOf(cell)); }

    [[nodiscard]] QRectF toView(Box box) const
    {
        return QRectF(toView(Point{box.left, box.top}), toView(Point{box.right, box.bottom}))
            .normalized();
    }

    [[nodiscard]] Point pointAt(QPointF pixel) const
    {
        const QPointF point = toMap(pixel) * cellSpan;
        return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
    }

    /// Every cell that is at least partly shown. It may reach outside the map.
    [[nodiscard]] CellRect cells() const
    {
        const QRect all = shown().toAlignedRect();
        return {all.x(), all.y(), all.width(), all.height()};
    }

    bool operator==(const Viewport&) const = default;
};

} // namespace sortie
