#include "editor/render/pixel_frame.h"

#include <QPainter>

namespace sortie {

QRectF PixelFrame::areaUnder(QRect pixels) const
{
    return {QPointF(pixels.topLeft() + origin) / scale, QSizeF(pixels.size()) / scale};
}

CellRect PixelFrame::cellsUnder(QRect pixels) const
{
    const QRect cells = areaUnder(pixels).toAlignedRect();
    return CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.grown(1);
}

void PixelFrame::drawCells(QPainter& painter, const QRectF& cells, const QImage& picture,
                           bool smooth) const
{
    const double stretch = cells.width() * scale / picture.width();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.translate(cells.topLeft() * scale - origin);
    painter.scale(stretch, stretch);
    painter.drawImage(QPointF(), picture);
    painter.restore();
}

} // namespace sortie
