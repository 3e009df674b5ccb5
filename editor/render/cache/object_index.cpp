#include "editor/render/cache/object_index.h"

namespace sortie {
namespace {

QPoint objectBucketOf(Cell cell)
{
    return {cell.x >> 4, cell.y >> 4};
}

} // namespace

std::vector<Cell> ObjectIndex::update(const Table<PlacedObject>& objects)
{
    std::vector<Cell> touched;
    for (const ObjectId id : objects.changedSince(m_objects)) {
        if (const PlacedObject* old = m_objects.find(id); old && old->floor == m_floor) {
            std::erase_if(m_buckets[objectBucketOf(old->cell())],
                          [id](const DrawnObject& drawn) { return drawn.serial == id.value; });
            touched.push_back(old->cell());
        }
        if (const PlacedObject* now = objects.find(id); now && now->floor == m_floor) {
            m_buckets[objectBucketOf(now->cell())].push_back(drawnObjectOf(*m_rules, *now));
            touched.push_back(now->cell());
        }
    }
    m_objects = objects;
    return touched;
}

std::vector<DrawnObject> ObjectIndex::around(CellRect cells) const
{
    std::vector<DrawnObject> objects;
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
