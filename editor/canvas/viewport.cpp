#include "editor/canvas/viewport.h"

#include <cmath>

namespace sortie {

Viewport::Viewport(View view, QSize size)
    : m_scale(view.scale), m_size(size),
      m_origin((QPointF(size.width(), size.height()) / 2 - view.centre * view.scale).toPoint())
{
}

QPointF Viewport::toWidget(Point point) const
{
    return m_origin + QPointF(point.x, point.y) * (m_scale / cellSpan);
}

QRectF Viewport::rectOf(CellRect cells) const
{
    return {m_origin + QPointF(cells.x, cells.y) * m_scale,
            QSizeF(cells.width, cells.height) * m_scale};
}

QRectF Viewport::rectOf(Box box) const
{
    return QRectF(toWidget(Point{box.left, box.top}), toWidget(Point{box.right, box.bottom}))
        .normalized();
}

Point Viewport::pointAt(QPointF position) const
{
    const QPointF onMap = (position - m_origin) * (cellSpan / m_scale);
    return {static_cast<int>(std::floor(onMap.x())), static_cast<int>(std::floor(onMap.y()))};
}

CellRect Viewport::visibleCells() const
{
    const Cell first = cellAt({0, 0});
    const Cell last = cellAt(QPointF(m_size.width(), m_size.height()));
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

} // namespace sortie
