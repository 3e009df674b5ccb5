#include "editor/render/pixel_frame.h"

#include <QPainter>

namespace sortie {

CellRect PixelFrame::cellsUnder(QRect pixels) const
{
    const QRect cells =
        QRectF(QPointF(pixels.topLeft() + origin) / scale, QSizeF(pixels.size()) / scale)
            .toAlignedRect();
    return CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.grown(1);
}

void PixelFrame::drawCells(QPainter& painter, CellRect cells, const QImage& picture,
                           bool smooth) const
{
    const double stretch = cells.width * scale / picture.width();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.translate(QPointF(cells.x, cells.y) * scale - origin);
    painter.scale(stretch, stretch);
    painter.drawImage(QPointF(), picture);
    painter.restore();
}

} // namespace sortie
