#include "editor/canvas/hits.h"

#include "core/edit/places.h"
#include "core/model/overloaded.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"

namespace sortie {
namespace {

Whereabouts onCells(FloorId floor, CellRect cells)
{
    return {floor, QRectF(cells.x, cells.y, cells.width, cells.height)};
}

std::optional<Whereabouts> whereaboutsOfTrigger(const Document& document, const Trigger& trigger)
{
    const auto* event = trigger.as<EventTrigger>();
    if (event && !event->cells.empty())
        return onCells(event->floor, cellsAround(PaintedCells{event->cells}));
    if (const auto* tile = trigger.as<TileTriggerData>(); tile && !tile->places.empty()) {
        const auto here =
            std::ranges::find(tile->places, document.currentFloor().id, &TilePlace::floor);
        const TilePlace& place = here == tile->places.end() ? tile->places.front() : *here;
        return onCells(place.floor, rectOf(place.cell));
    }
    if (const auto* body = trigger.as<RegionTrigger>(); body && body->when.get<RegionId>())
        return whereaboutsOf(document, *body->when.get<RegionId>());
    for (const PlacedObject& object : document.scenario().objects) {
        if (refersTo(object.trigger, trigger.id))
            return whereaboutsOf(document, object.id);
    }
    return std::nullopt;
}

} // namespace

std::optional<ObjectId> objectAt(const Document& document, Point point)
{
    const std::vector<ObjectId> hit = document.renderer().objectsIn(
        document.currentFloor().id, QRectF(inCells(point), inCells(point.moved(1, 1))));
    return hit.empty() ? std::nullopt : std::optional(hit.front());
}

std::optional<Whereabouts> whereaboutsOf(const Document& document, const ElementRef& element)
{
    using Answer = std::optional<Whereabouts>;
    const Scenario& scenario = document.scenario();
    return std::visit(
        Overloaded{
            [&](ObjectId id) {
                const PlacedObject* object = scenario.objects.find(id);
                return object ? Answer({object->floor, document.renderer().boundsOf(*object)})
                              : Answer();
            },
            [&](WaypointId id) {
                const Waypoint* place = scenario.waypoints.find(id);
                return place ? onCells(place->floor, rectOf(place->cell)) : Answer();
            },
            [&](RegionId id) {
                const Region* region = scenario.regions.find(id);
                return region ? onCells(region->floor, cellsAround(region->area)) : Answer();
            },
            [&](TriggerId id) {
                const Trigger* trigger = scenario.triggers.find(id);
                return trigger ? whereaboutsOfTrigger(document, *trigger) : Answer();
            },
            [&](Cell cell) -> Answer { return onCells(document.currentFloor().id, rectOf(cell)); },
            [](const auto&) { return Answer(); }},
        element);
}

Qt::Edges edgesNear(const QRectF& frame, QPointF position, double grip)
{
    Qt::Edges edges;
    if (frame.adjusted(-grip, -grip, grip, grip).contains(position)) {
        edges.setFlag(Qt::LeftEdge, position.x() - frame.left() < grip);
        edges.setFlag(Qt::TopEdge, position.y() - frame.top() < grip);
        edges.setFlag(Qt::RightEdge, frame.right() - position.x() < grip);
        edges.setFlag(Qt::BottomEdge, frame.bottom() - position.y() < grip);
    }
    return edges;
}

} // namespace sortie
