#pragma once

#include "editor/render/figure.h"

#include <QHash>

namespace sortie {

/// The placed objects of one floor, found by where they stand.
class FigureIndex {
public:
    FigureIndex(SharedRules rules, FloorId floor) : m_rules(std::move(rules)), m_floor(floor) {}

    /// Follows the objects. Answers the cells from which one went or to which one came.
    std::vector<Cell> update(const Table<PlacedObject>& objects);

    /// Those that stand in `cells`, in no order.
    [[nodiscard]] std::vector<Figure> around(CellRect cells) const;

private:
    SharedRules m_rules;
    FloorId m_floor;
    Table<PlacedObject> m_objects;
    QHash<QPoint, std::vector<Figure>> m_buckets;
};

} // namespace sortie
