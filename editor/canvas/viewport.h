#pragma once

#include "core/model/geometry.h"

#include <QPointF>
#include <QRectF>
#include <QSize>

namespace sortie {

/// What the canvas looks at.
struct View {
    QPointF centre;    ///< In cells.
    double scale = 24; ///< Widget pixels a cell.

    bool operator==(const View&) const = default;
};

/// Converts between the map and the pixels of a widget that shows a view of it.
class Viewport {
public:
    Viewport(View view, QSize size);

    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] QSize size() const { return m_size; }

    /// Where the map's top-left corner is. Always a whole pixel.
    [[nodiscard]] QPointF origin() const { return m_origin; }

    [[nodiscard]] QPointF toWidget(Point point) const;
    [[nodiscard]] QPointF toWidget(Cell cell) const { return toWidget(centreOf(cell)); }
    [[nodiscard]] QRectF rectOf(Cell cell) const { return rectOf(CellRect{cell.x, cell.y, 1, 1}); }
    [[nodiscard]] QRectF rectOf(CellRect cells) const;
    [[nodiscard]] QRectF rectOf(Box box) const; ///< Normalised.

    // These may lie outside the map.
    [[nodiscard]] Point pointAt(QPointF position) const;
    [[nodiscard]] Cell cellAt(QPointF position) const { return cellOf(pointAt(position)); }
    [[nodiscard]] CellRect visibleCells() const;

private:
    double m_scale;
    QSize m_size;
    QPointF m_origin;
};

} // namespace sortie
