#include "editor/canvas/marks.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <vector>

namespace sortie {

QColor triggerColour(const Trigger& trigger)
{
    // Bright hues that stand out from grass, snow and water, and from their neighbours here.
    static constexpr std::array<QRgb, 10> hues{0xD36BFF, 0xFF8A3D, 0x3DE0D0, 0xFF5C8A, 0xFFE14D,
                                               0x7C9BFF, 0xB4F04A, 0xFF6B57, 0x5CD3FF, 0xFFA8E0};
    return {trigger.colour ? trigger.colour->rgb
                           : hues[static_cast<unsigned>(trigger.id.value) % hues.size()]};
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

void drawTint(QPainter& painter, const QRect& rect, const QColor& colour)
{
    constexpr int widestStretched = 128;
    if (rect.isEmpty())
        return;
    if (rect.width() > widestStretched || colour.alpha() == 255)
        return painter.fillRect(rect, colour);
    // PERF: Qt shares a tall translucent fill among threads, and waking them takes up to twenty
    // times as long as a narrow one does. It makes a fill of a picture of one pixel, too.
    QImage swatch(2, 2, QImage::Format_ARGB32_Premultiplied);
    swatch.fill(colour);
    painter.drawImage(rect, swatch);
}

QRect labelBox(const QPainter& painter, QPointF centre, const QString& text)
{
    constexpr int widest = 280;
    const QFontMetrics metrics = painter.fontMetrics();
    QRect box(0, 0, std::min(widest, metrics.horizontalAdvance(text)) + 10, metrics.height() + 2);
    box.moveCenter(centre.toPoint());
    return box;
}

void drawLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& plate)
{
    const QRect box = labelBox(painter, centre, text);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width() - 8);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(qGray(plate.rgb()) > 140 ? QColor(20, 24, 30) : QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
}

void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour, int fillAlpha)
{
    const QRect box = rect.toRect();
    if (fillAlpha > 0)
        drawTint(painter, box, withAlpha(colour, fillAlpha));

    // PERF: four fills cost a fraction of one antialiased outline.
    const auto outline = [&](const QRect& edge, const QColor& ink) {
        painter.fillRect(edge.x(), edge.y(), edge.width(), 1, ink);
        painter.fillRect(edge.x(), edge.bottom(), edge.width(), 1, ink);
        drawTint(painter, {edge.x(), edge.y() + 1, 1, edge.height() - 2}, ink);
        drawTint(painter, {edge.right(), edge.y() + 1, 1, edge.height() - 2}, ink);
    };
    outline(box.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, colour.alpha() / 3));
    outline(box, colour);
}

void drawCells(QPainter& painter, const Viewport& viewport, std::span<const Cell> cells,
               const QColor& colour, int fillAlpha)
{
    const CellRect area = viewport.cells().grown(1);
    std::vector<Cell> shown;
    std::ranges::copy_if(cells, std::back_inserter(shown),
                         [&](Cell cell) { return area.contains(cell); });
    std::sort(shown.begin(), shown.end());
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());

    const auto lacks = [&](Cell cell) {
        return !std::binary_search(shown.begin(), shown.end(), cell);
    };
    const int edge = viewport.scale >= 16 ? 2 : 1;
    const QColor tint = withAlpha(colour, fillAlpha);
    for (const Cell cell : shown) {
        const QRectF exact = viewport.toView(cell);
        const QRect box(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
        drawTint(painter, box, tint);
        if (lacks(cell.moved(0, -1)))
            painter.fillRect(box.x(), box.y(), box.width(), edge, colour);
        if (lacks(cell.moved(0, 1)))
            painter.fillRect(box.x(), box.bottom() + 1 - edge, box.width(), edge, colour);
        if (lacks(cell.moved(-1, 0)))
            painter.fillRect(box.x(), box.y(), edge, box.height(), colour);
        if (lacks(cell.moved(1, 0)))
            painter.fillRect(box.right() + 1 - edge, box.y(), edge, box.height(), colour);
    }
}

} // namespace sortie
