#pragma once

#include "core/world/ground.h"

#include <QColor>
#include <QImage>

#include <functional>

class QPainter;

namespace sortie {

class Document;
struct Viewport;

/// A colour for each cell of a document's floor, worked out from its Ground and kept until the
/// ground or the key changes.
class GroundTint {
public:
    using ColourOf = std::function<QColor(const Ground&, Cell)>;

    /// `key` stands for whatever else `colourOf` depends on.
    void paint(QPainter& painter, const Viewport& viewport, const Document& document, size_t key,
               const ColourOf& colourOf);

private:
    Floor m_floor;
    Table<PlacedObject> m_objects;
    SharedRules m_rules;
    size_t m_key = 0;
    QImage m_picture;
};

} // namespace sortie
