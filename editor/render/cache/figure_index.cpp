#include "editor/render/cache/figure_index.h"

namespace sortie {
namespace {

QPoint figureBucketOf(Cell cell)
{
    return {cell.x >> 4, cell.y >> 4};
}

} // namespace

std::vector<Cell> FigureIndex::update(const Table<PlacedObject>& objects)
{
    std::vector<Cell> touched;
    for (const ObjectId id : objects.changedSince(m_objects)) {
        if (const PlacedObject* old = m_objects.find(id); old && old->floor == m_floor) {
            std::erase_if(m_buckets[figureBucketOf(old->cell())],
                          [id](const Figure& figure) { return figure.serial == id.value; });
            touched.push_back(old->cell());
        }
        if (const PlacedObject* now = objects.find(id); now && now->floor == m_floor) {
            m_buckets[figureBucketOf(now->cell())].push_back(figureOf(*m_rules, *now));
            touched.push_back(now->cell());
        }
    }
    m_objects = objects;
    return touched;
}

std::vector<Figure> FigureIndex::around(CellRect cells) const
{
    std::vector<Figure> figures;
    const QPoint first = figureBucketOf({cells.x, cells.y});
    const QPoint last = figureBucketOf({cells.right(), cells.bottom()});
    for (int row = first.y(); row <= last.y(); ++row) {
        for (int column = first.x(); column <= last.x(); ++column) {
            const auto bucket = m_buckets.constFind({column, row});
            if (bucket == m_buckets.cend())
                continue;
            for (const Figure& figure : *bucket) {
                if (cells.contains(cellOf(figure.position)))
                    figures.push_back(figure);
            }
        }
    }
    return figures;
}

} // namespace sortie
