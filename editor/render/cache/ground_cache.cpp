#include "editor/render/cache/ground_cache.h"

#include <QPainter>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace sortie {
namespace {

constexpr qsizetype groundCacheBytes = 128 << 20;

/// What a small brush changes. It shows in the same frame.
constexpr int mostPixelsAtOnce = 32'000;

int cellsInChunk(int scale)
{
    return std::clamp(384 / scale, 2, 128);
}

QRect pixelsWithin(CellRect cells, CellRect whole, int scale)
{
    return {(cells.x - whole.x) * scale, (cells.y - whole.y) * scale, cells.width * scale,
            cells.height * scale};
}

} // namespace

CellRect GroundCache::changeBetween(const Floor& before, const Floor& now) const
{
    if (before.rect() != now.rect() || !before.layers.hasSameOrderAs(now.layers)
        || before.drawOrder != now.drawOrder || before.backdrop != now.backdrop)
        return now.rect().united(before.rect());
    CellRect changed;
    for (const LayerId id : now.layers.changedSince(before.layers)) {
        const Layer& layer = now.layers[id];
        if (layer.visible != before.layers[id].visible || layer.style != before.layers[id].style
            || layer.style.offset != Pixels())
            return now.rect();
        changed = changed.united(layer.tiles.changedSince(before.layers[id].tiles));
    }
    return changed.isEmpty() ? changed : changed.grown(m_art->changeReach());
}

GroundCache::GroundCache(SharedArt art, QThreadPool* painters)
    : m_art(std::move(art)), m_painters(painters), m_chunks(groundCacheBytes)
{
}

void GroundCache::follow(const Floor& floor)
{
    const CellRect changed = changeBetween(m_floor, floor);
    if (floor.rect() != m_floor.rect())
        m_chunks.clear();
    m_floor = floor;
    if (!changed.isEmpty()) {
        for (const quint64 key : m_chunks.keys()) {
            Chunk& chunk = *m_chunks.object(key);
            chunk.stale = chunk.stale.united(changed.intersected(chunk.cells));
        }
    }
}

int GroundCache::scaleFor(double wanted) const
{
    int scale = std::max(1, m_art->finestScale());
    while (scale > 1 && std::floor(scale / 2.0) >= wanted * 0.8)
        scale /= 2;
    return scale;
}

QImage GroundCache::miniature(const Floor& floor, CellRect cells)
{
    std::vector<ComingGround> nothing;
    return sketch(floor, pixelsWithin(cells, {}, 1), 1, nothing);
}

QImage GroundCache::sketch(const Floor& floor, QRect pixels, int scale,
                           std::vector<ComingGround>& awaited)
{
    const bool waits = !m_painters || scale == 1;
    follow(floor);
    if (!waits)
        abandonOtherScales(scale);
    const Cell first{pixels.left() / scale, pixels.top() / scale};
    const CellRect cells{first.x, first.y, pixels.right() / scale + 1 - first.x,
                         pixels.bottom() / scale + 1 - first.y};
    QImage image(pixels.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    std::vector<CellRect> unpainted;
    forEachChunk(cells, scale, [&](Chunk& chunk) {
        waits ? complete(chunk) : advance(chunk);
        if (!chunk.coming.cells.isEmpty())
            awaited.push_back(chunk.coming);
        if (chunk.image.isNull())
            unpainted.push_back(chunk.cells.intersected(cells));
        else
            painter.drawImage(pixelsWithin(chunk.cells, {}, scale).topLeft(), chunk.image);
    });
    for (const CellRect part : unpainted)
        painter.drawImage(pixelsWithin(part, {}, scale), miniature(floor, part));
    return image;
}

/// Zooming passes through scales that nobody will look at again.
void GroundCache::abandonOtherScales(int scale)
{
    if (std::exchange(m_sketchedScale, scale) == scale)
        return;
    for (const quint64 key : m_chunks.keys()) {
        if (const Chunk& chunk = *m_chunks.object(key); !chunk.coming.image.isFinished())
            m_chunks.remove(key);
    }
}

void GroundCache::forEachChunk(CellRect cells, int scale, const std::function<void(Chunk&)>& visit)
{
    const int side = cellsInChunk(scale);
    for (int row = cells.y / side; row * side < cells.bottom(); ++row) {
        for (int column = cells.x / side; column * side < cells.right(); ++column) {
            const quint64 key = quint64(scale) << 40 | quint64(row) << 20 | quint64(column);
            if (!m_chunks.contains(key)) {
                const CellRect own =
                    CellRect{column * side, row * side, side, side}.intersected(m_floor.rect());
                const qsizetype bytes = qsizetype{4} * own.width * own.height * scale * scale;
                m_chunks.insert(key, new Chunk{own, scale, own}, std::min(bytes, groundCacheBytes));
            }
            visit(*m_chunks.object(key));
        }
    }
}

void GroundCache::complete(Chunk& chunk)
{
    if (const ComingGround came = std::exchange(chunk.coming, {}); !came.cells.isEmpty())
        lay(chunk, came.cells, came.image.result());
    if (const CellRect stale = std::exchange(chunk.stale, {}); !stale.isEmpty())
        lay(chunk, stale, m_art->ground({m_floor, stale, chunk.scale}));
}

/// Does what takes no time to speak of, and starts the rest.
void GroundCache::advance(Chunk& chunk)
{
    if (!chunk.coming.image.isFinished())
        return;
    const CellRect stale = chunk.stale;
    if (stale.width * stale.height * chunk.scale * chunk.scale <= mostPixelsAtOnce)
        return complete(chunk);
    chunk.stale = {};
    complete(chunk);
    chunk.coming = {stale, QtConcurrent::run(m_painters, [art = m_art, floor = m_floor, stale,
                                                          scale = chunk.scale] {
                        return art->ground({floor, stale, scale});
                    })};
}

void GroundCache::lay(Chunk& chunk, CellRect cells, const QImage& ground)
{
    if (chunk.image.isNull())
        chunk.image = QImage(QSize(chunk.cells.width, chunk.cells.height) * chunk.scale,
                             QImage::Format_RGB32);
    const QRect pixels = pixelsWithin(cells, chunk.cells, chunk.scale);
    QPainter painter(&chunk.image);
    painter.fillRect(pixels, QColor(backdropColour));
    painter.drawImage(pixels.topLeft(), ground);
}

} // namespace sortie
