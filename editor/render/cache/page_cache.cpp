#include "editor/render/cache/page_cache.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr int pageSide = 256;
constexpr qsizetype mostPages = 384; // 96 MiB, or nearly three screens of 4K.

QRect pixelsOfPage(QPoint page)
{
    return {page * pageSide, QSize(pageSide, pageSide)};
}

} // namespace

PageCache::PageCache(SharedArt art) : m_ground(std::move(art)), m_pages(mostPages) {}

void PageCache::forget(CellRect cells)
{
    if (cells.isEmpty())
        return;
    for (const QPoint page : m_pages.keys()) {
        if (!cellsUnder(pixelsOfPage(page)).intersected(cells).isEmpty())
            m_pages.remove(page);
    }
}

void PageCache::draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const Finish& finish)
{
    if (std::exchange(m_scale, frame.scale) != frame.scale)
        clear();
    const Floor& floor = m_ground.floor();
    const QRect whole(QPoint(), QSize(floor.width, floor.height) * m_scale);
    const QRect wanted = pixels.translated(frame.origin) & whole;
    if (wanted.isEmpty())
        return;
    for (int row = wanted.top() / pageSide; row <= wanted.bottom() / pageSide; ++row) {
        for (int column = wanted.left() / pageSide; column <= wanted.right() / pageSide; ++column) {
            const QPoint page(column, row);
            const QRect place = pixelsOfPage(page) & whole;
            if (!m_pages.contains(page))
                m_pages.insert(page, new QImage(paintPage(place, finish)));
            painter.drawImage(place.topLeft() - frame.origin, *m_pages.object(page));
        }
    }
}

CellRect PageCache::cellsUnder(QRect pixels) const
{
    const QRect cells = QRectF(QPointF(pixels.topLeft()) / m_scale, QSizeF(pixels.size()) / m_scale)
                            .toAlignedRect();
    // Resampling looks at the neighbours.
    return CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.grown(1);
}

QImage PageCache::paintPage(QRect pixels, const Finish& finish)
{
    const CellRect cells = cellsUnder(pixels).intersected(m_ground.floor().rect());
    const int scale = m_ground.scaleFor(m_scale);
    QImage page(pixels.size(), QImage::Format_RGB32);
    page.fill(backdropColour);
    QPainter painter(&page);
    // Far past the art's detail, its pixels look better square than blurred.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_scale < scale * 1.9);
    painter.translate(QPointF(cells.x, cells.y) * m_scale - pixels.topLeft());
    painter.scale(m_scale / scale, m_scale / scale);
    painter.drawImage(QPointF(), m_ground.picture(cells, scale));
    painter.resetTransform();
    if (finish)
        finish(painter, {m_scale, pixels.topLeft()}, cells);
    return page;
}

} // namespace sortie
