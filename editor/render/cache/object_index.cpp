#include "editor/render/cache/object_index.h"

#include "editor/render/art_cache.h"

namespace sortie {
namespace {

QPoint objectBucketOf(Cell cell)
{
    return {cell.x >> 4, cell.y >> 4};
}

} // namespace

CellRect ObjectIndex::reachOf(const DrawnObject& drawn) const
{
    const CellRect usual = rectOf(cellOf(drawn.position)).grown(Art::spriteReach);
    if (!m_cache.layered)
        return usual;
    constexpr double far = 1 << 17;
    const QRect seen =
        (seenBoundsOf(drawn, m_cache) & QRectF(-far, -far, 2 * far, 2 * far)).toAlignedRect();
    return usual.united({seen.x(), seen.y(), seen.width(), seen.height()});
}

std::vector<DrawnObject>& ObjectIndex::bucketOf(const DrawnObject& drawn)
{
    const Cell cell = cellOf(drawn.position);
    return reachOf(drawn) == rectOf(cell).grown(Art::spriteReach) ? m_buckets[objectBucketOf(cell)]
                                                                  : m_wide;
}

std::vector<CellRect> ObjectIndex::update(const Table<PlacedObject>& objects)
{
    std::vector<CellRect> touched;
    for (const ObjectId id : objects.changedSince(m_objects)) {
        if (const PlacedObject* old = m_objects.find(id); old && old->floor == m_floor) {
            const DrawnObject gone = drawnObjectOf(*m_cache.rules, *old);
            std::erase_if(bucketOf(gone),
                          [id](const DrawnObject& drawn) { return drawn.serial == id.value; });
            touched.push_back(reachOf(gone));
        }
        if (const PlacedObject* now = objects.find(id); now && now->floor == m_floor) {
            const DrawnObject come = drawnObjectOf(*m_cache.rules, *now);
            bucketOf(come).push_back(come);
            touched.push_back(reachOf(come));
        }
    }
    m_objects = objects;
    return touched;
}

std::vector<DrawnObject> ObjectIndex::around(CellRect cells) const
{
    std::vector<DrawnObject> objects;
    std::ranges::copy_if(m_wide, std::back_inserter(objects), [&](const DrawnObject& drawn) {
        return !reachOf(drawn).intersected(cells).isEmpty();
    });
    cells = cells.grown(Art::spriteReach);
    const QPoint first = objectBucketOf({cells.x, cells.y});
    const QPoint last = objectBucketOf({cells.right(), cells.bottom()});
    for (int row = first.y(); row <= last.y(); ++row) {
        for (int column = first.x(); column <= last.x(); ++column) {
            const auto bucket = m_buckets.constFind({column, row});
            if (bucket == m_buckets.cend())
                continue;
            for (const DrawnObject& drawn : *bucket) {
                if (cells.contains(cellOf(drawn.position)))
                    objects.push_back(drawn);
            }
        }
    }
    return objects;
}

} // namespace sortie
