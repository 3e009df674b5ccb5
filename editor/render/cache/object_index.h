#pragma once

#include "editor/render/drawn_object.h"

#include <QHash>

namespace sortie {

/// The placed objects of one floor, found by where they stand.
class ObjectIndex {
public:
    ObjectIndex(SharedRules rules, FloorId floor) : m_rules(std::move(rules)), m_floor(floor) {}

    /// Follows the objects. Answers the cells from which one went or to which one came.
    std::vector<Cell> update(const Table<PlacedObject>& objects);

    /// Those that stand in `cells`, in no order.
    [[nodiscard]] std::vector<DrawnObject> around(CellRect cells) const;

private:
    SharedRules m_rules;
    FloorId m_floor;
    Table<PlacedObject> m_objects;
    QHash<QPoint, std::vector<DrawnObject>> m_buckets;
};

} // namespace sortie
