#include "editor/render/cache/ground_cache.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr qsizetype groundCacheBytes = 128 << 20;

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
    if (before.rect() != now.rect() || !before.layers.hasSameOrderAs(now.layers))
        return now.rect().united(before.rect());
    CellRect changed;
    for (const LayerId id : now.layers.changedSince(before.layers)) {
        const Layer& layer = now.layers[id];
        if (layer.visible != before.layers[id].visible)
            return now.rect();
        changed = changed.united(layer.tiles.changedSince(before.layers[id].tiles));
    }
    return changed.isEmpty() ? changed : changed.grown(m_art->changeReach());
}

GroundCache::GroundCache(SharedArt art) : m_art(std::move(art)), m_chunks(groundCacheBytes) {}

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

QImage GroundCache::picture(const Floor& floor, CellRect cells, int scale)
{
    follow(floor);
    QImage image(cells.width * scale, cells.height * scale, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    const int side = cellsInChunk(scale);
    for (int row = cells.y / side; row * side < cells.bottom(); ++row) {
        for (int column = cells.x / side; column * side < cells.right(); ++column) {
            const Chunk& chunk = chunkAt(column, row, scale);
            painter.drawImage(pixelsWithin(chunk.cells, cells, scale).topLeft(), chunk.image);
        }
    }
    return image;
}

const GroundCache::Chunk& GroundCache::chunkAt(int column, int row, int scale)
{
    const quint64 key = quint64(scale) << 40 | quint64(row) << 20 | quint64(column);
    Chunk* chunk = m_chunks.object(key);
    if (!chunk) {
        const int side = cellsInChunk(scale);
        const CellRect cells =
            CellRect{column * side, row * side, side, side}.intersected(m_floor.rect());
        chunk = new Chunk{QImage(cells.width * scale, cells.height * scale, QImage::Format_RGB32),
                          cells, cells};
        m_chunks.insert(key, chunk, std::min(chunk->image.sizeInBytes(), groundCacheBytes));
    }
    if (!chunk->stale.isEmpty()) {
        const QRect pixels = pixelsWithin(chunk->stale, chunk->cells, scale);
        QPainter painter(&chunk->image);
        painter.fillRect(pixels, QColor(backdropColour));
        painter.drawImage(pixels.topLeft(), m_art->ground({m_floor, chunk->stale, scale}));
        chunk->stale = {};
    }
    return *chunk;
}

} // namespace sortie
