#pragma once

#include "core/model/element.h"

#include <QRectF>

#include <optional>

// What lies where on the floor that a document shows.

namespace sortie {

class Document;

/// The frontmost object that is seen at that point.
std::optional<ObjectId> objectAt(const Document& document, Point point);

/// Where an element is, in cells; none when it has no place.
struct Whereabouts {
    FloorId floor;
    QRectF area;
};

std::optional<Whereabouts> whereaboutsOf(const Document& document, const ElementRef& element);

/// The edges of a frame that are within `grip` of a position.
Qt::Edges edgesNear(const QRectF& frame, QPointF position, double grip);

} // namespace sortie
