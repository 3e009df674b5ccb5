#include "editor/render/cache/page_cache.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr int pageSide = 256;
constexpr int blur = 2;              // Resampling reaches this many pixels.
constexpr qsizetype mostPages = 384; // 96 MiB, or nearly three screens of 4K.

QRectF scaled(const QRectF& rect, double factor)
{
    return {rect.topLeft() * factor, rect.size() * factor};
}

QRect pixelsOfPage(QPoint page)
{
    return {page * pageSide, QSize(pageSide, pageSide)};
}

} // namespace

PageCache::PageCache(GroundCache& ground) : m_ground(ground), m_pages(mostPages) {}

CellRect PageCache::follow(const Floor& floor)
{
    const CellRect changed = m_ground.changeBetween(m_floor, floor);
    if (floor.rect() != m_floor.rect())
        clear();
    m_floor = floor;
    forget(changed);
    return changed;
}

void PageCache::forget(CellRect cells)
{
    if (cells.isEmpty())
        return;
    const QRect pixels = scaled(QRectF(cells.x, cells.y, cells.width, cells.height), m_scale)
                             .toAlignedRect()
                             .adjusted(-blur, -blur, blur, blur);
    for (const QPoint place : m_pages.keys()) {
        if (const QRect part = pixels & pixelsOfPage(place); !part.isEmpty())
            m_pages.object(place)->stale |= part;
    }
}

void PageCache::draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const Finish& finish)
{
    if (std::exchange(m_scale, frame.scale) != frame.scale)
        clear();
    forgetWhatHasCome();
    m_awaitsSprites = false;

    const QRect whole(QPoint(), QSize(m_floor.width, m_floor.height) * m_scale);
    const QRect wanted = pixels.translated(frame.origin) & whole;
    if (wanted.isEmpty())
        return;
    for (int row = wanted.top() / pageSide; row <= wanted.bottom() / pageSide; ++row) {
        for (int column = wanted.left() / pageSide; column <= wanted.right() / pageSide; ++column) {
            Page* page = m_pages.object({column, row});
            if (!page) {
                const QRect place = pixelsOfPage({column, row}) & whole;
                page = new Page{QImage(place.size(), QImage::Format_RGB32), place.topLeft(), place};
                m_pages.insert({column, row}, page);
            }
            refresh(*page, finish);
            m_awaitsSprites = m_awaitsSprites || !page->awaited.empty();
            painter.drawImage(page->corner - frame.origin, page->image);
        }
    }
}

void PageCache::forgetWhatHasCome()
{
    std::erase_if(m_awaited, [this](const ComingGround& ground) {
        const bool hasCome = ground.image.isFinished();
        if (hasCome)
            forget(ground.cells);
        return hasCome;
    });
}

void PageCache::refresh(Page& page, const Finish& finish)
{
    if (!page.awaited.empty() && std::ranges::all_of(page.awaited, &QFuture<Sprite>::isFinished)) {
        page.awaited.clear();
        page.stale = page.image.rect().translated(page.corner);
    }
    if (page.stale.isEmpty())
        return;
    const QRect pixels = std::exchange(page.stale, {}).translated(-page.corner);
    const PixelFrame frame{m_scale, page.corner};
    const CellRect cells = frame.cellsUnder(pixels).intersected(m_floor.rect());
    const int scale = m_ground.scaleFor(m_scale);
    const QRect source =
        scaled(frame.areaUnder(pixels), scale).toAlignedRect().adjusted(-blur, -blur, blur, blur)
        & QRect(0, 0, m_floor.width * scale, m_floor.height * scale);
    if (source.isEmpty())
        return;
    // Far past the art's detail, its pixels look better square than blurred.
    const bool smooth = m_scale < scale * 1.9;
    QPainter painter(&page.image);
    painter.setClipRect(pixels);
    painter.fillRect(pixels, QColor(backdropColour));
    frame.drawCells(painter, scaled(source, 1.0 / scale),
                    m_ground.sketch(m_floor, source, scale, m_awaited), smooth);
    finish(painter, frame, cells, &page.awaited);
}

} // namespace sortie
