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

PageCache::PageCache(GroundCache& ground) : m_ground(ground), m_pages(mostPages) {}

bool PageCache::follow(const Floor& floor)
{
    const CellRect changed = groundChange(m_floor, floor);
    m_floor = floor;
    forget(changed);
    return !changed.isEmpty();
}

void PageCache::forget(CellRect cells)
{
    if (cells.isEmpty())
        return;
    for (const QPoint page : m_pages.keys()) {
        if (!PixelFrame{m_scale, {}}.cellsUnder(pixelsOfPage(page)).intersected(cells).isEmpty())
            m_pages.remove(page);
    }
}

void PageCache::draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const Finish& finish)
{
    if (std::exchange(m_scale, frame.scale) != frame.scale)
        clear();

    const QRect whole(QPoint(), QSize(m_floor.width, m_floor.height) * m_scale);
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

QImage PageCache::paintPage(QRect pixels, const Finish& finish)
{
    QImage page(pixels.size(), QImage::Format_RGB32);
    page.fill(backdropColour);
    const PixelFrame frame{m_scale, pixels.topLeft()};
    const CellRect cells = frame.cellsUnder(page.rect()).intersected(m_floor.rect());
    const int scale = m_ground.scaleFor(m_scale);
    // Far past the art's detail, its pixels look better square than blurred.
    const bool smooth = m_scale < scale * 1.9;
    QPainter painter(&page);
    frame.drawCells(painter, cells, m_ground.picture(m_floor, cells, scale), smooth);
    finish(painter, frame, cells);
    return page;
}

} // namespace sortie
