#pragma once

#include "editor/render/drawn_object.h"

#include <QHash>

namespace sortie {

/// The placed objects of one floor, found by where they stand.
class ObjectIndex {
public:
    ObjectIndex(const ArtCache& cache, FloorId floor) : m_cache(cache), m_floor(floor) {}

    /// Follows the objects. Answers the cells that may show one that went or came.
    std::vector<CellRect> update(const Table<PlacedObject>& objects);

    /// Those that may show on `cells`, in no order.
    [[nodiscard]] std::vector<DrawnObject> around(CellRect cells) const;

private:
    [[nodiscard]] CellRect reachOf(const DrawnObject& drawn) const;
    std::vector<DrawnObject>& bucketOf(const DrawnObject& drawn);

    const ArtCache& m_cache;
    FloorId m_floor;
    Table<PlacedObject> m_objects;
    QHash<QPoint, std::vector<DrawnObject>> m_buckets;
    std::vector<DrawnObject> m_wide; ///< Those that reach further than Art::spriteReach.
};

} // namespace sortie
