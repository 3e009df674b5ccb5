// What is selected, and everything that a selected trigger touches.

#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/ground_tint.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"

#include <QPainter>

#include <set>

namespace sortie {
namespace {

/// Past this many, lighting them all up would tell nothing.
constexpr size_t mostLitTriggers = 12;

std::set<TriggerId> litTriggers(const Document& document)
{
    const auto selected = document.selected<TriggerId>();
    std::set<TriggerId> lit(selected.begin(), selected.end());
    if (const auto objects = document.selected<ObjectId>(); objects.size() == 1) {
        if (const auto* id =
                std::get_if<TriggerId>(&document.scenario().objects[objects.front()].trigger))
            lit.insert(*id);
    }
    return lit.size() <= mostLitTriggers ? lit : std::set<TriggerId>();
}

bool waitsFor(const EventTrigger& trigger, EventCondition event)
{
    return trigger.events[0].is(event)
           || (trigger.eventsInUse() > 1 && trigger.events[1].is(event));
}

/// The objects that it is attached to, and the places that it and its teams name.
std::set<ElementRef> touchedBy(const Trigger& trigger, const Scenario& scenario)
{
    std::set<ElementRef> touched;
    const auto note = [&](const ElementRef& target) {
        if (!std::holds_alternative<TriggerId>(target))
            touched.insert(target);
        return target;
    };
    Trigger copy = trigger;
    retarget(copy, note);
    for (Team team : scenario.teams) {
        if (touched.contains(team.id))
            retarget(team, note);
    }
    for (const PlacedObject& object : scenario.objects) {
        if (refersTo(object.trigger, trigger.id))
            touched.insert(object.id);
    }
    return touched;
}

void paintLinesAndCells(QPainter& painter, const Viewport& viewport, const EventTrigger& event,
                        CellRect bounds, const QColor& colour)
{
    std::set<int> rows;
    std::set<int> columns;
    for (const Cell cell : event.cells) {
        if (waitsFor(event, EventCondition::CrossesRow) && rows.insert(cell.y).second)
            drawFrame(painter, viewport.toView(CellRect{bounds.x, cell.y, bounds.width, 1}), colour,
                      60);
        if (waitsFor(event, EventCondition::CrossesColumn) && columns.insert(cell.x).second)
            drawFrame(painter, viewport.toView(CellRect{cell.x, bounds.y, 1, bounds.height}),
                      colour, 60);
    }
    drawCells(painter, viewport, event.cells, colour.lighter(125), 80);
}

void paintZone(QPainter& painter, const Viewport& viewport, const Document& document,
               GroundTint& tint, Cell reference, const QColor& colour)
{
    tint.paint(painter, viewport, document, qHashMulti(colour.rgb(), reference.x, reference.y),
               [&](const Ground& ground, Cell cell) {
                   const bool shares = std::ranges::any_of(
                       std::array{ZoneKind::Normal, ZoneKind::Water}, [&](ZoneKind kind) {
                           return ground.rect().contains(reference)
                                  && ground.zoneAt(cell, kind) != noZone
                                  && ground.zoneAt(cell, kind) == ground.zoneAt(reference, kind);
                       });
                   return withAlpha(colour, shares ? 70 : 0);
               });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mark::selection, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(viewport.toView(reference).adjusted(-4, -4, 4, 4));
}

void paintLitTrigger(QPainter& painter, const Viewport& viewport, const Document& document,
                     const Trigger& trigger, GroundTint& zoneTint)
{
    const QColor colour = triggerColour(trigger);
    const Floor& floor = document.currentFloor();
    const auto* event = trigger.as<EventTrigger>();
    if (event && event->floor == floor.id && !event->cells.empty()) {
        if (waitsFor(*event, EventCondition::ZoneEntry))
            paintZone(painter, viewport, document, zoneTint, event->cells.back(), colour);
        paintLinesAndCells(painter, viewport, *event, floor.bounds, colour);
    }

    Labels labels(painter, viewport);
    for (const ElementRef& element : touchedBy(trigger, document.scenario())) {
        const auto place = whereaboutsOf(document, element);
        if (!place || place->floor != floor.id || !place->area.intersects(viewport.shown()))
            continue;
        const QRectF box = viewport.toView(place->area).adjusted(-4, -4, 4, 4);
        painter.setPen(QPen(colour, 2));
        painter.setBrush(withAlpha(colour, place->area.contains(viewport.shown().intersected(
                                               QRectF(0, 0, floor.width, floor.height)))
                                               ? 0
                                               : 40));
        painter.drawRoundedRect(box, 6, 6);
        if (std::holds_alternative<ObjectId>(element))
            labels.add({box.center().x(), box.top() - 10}, document.scenario().shown(trigger.name),
                       colour);
    }
}

void paintSelected(QPainter& painter, const Viewport& viewport, const Document& document)
{
    for (const ElementRef& element : document.selection()) {
        const auto place = std::holds_alternative<TriggerId>(element)
                               ? std::nullopt
                               : whereaboutsOf(document, element);
        if (place && place->floor == document.currentFloor().id
            && place->area.intersects(viewport.shown()))
            drawFrame(painter, viewport.toView(place->area).adjusted(-1, -1, 1, 1), mark::selection,
                      std::holds_alternative<RegionId>(element) ? 0 : 30);
    }
}

void bringIntoSight(MapWorkbench& workbench, const ElementRef& element)
{
    Document& document = *workbench.document();
    if (const auto* floor = std::get_if<FloorId>(&element))
        document.setCurrentFloor(*floor);
    if (const auto place = whereaboutsOf(document, element)) {
        if (workbench.mode() == Mode::Edit)
            document.setCurrentFloor(place->floor);
        const QRect cells = place->area.toAlignedRect();
        workbench.canvas().bringIntoView({cells.x(), cells.y(), cells.width(), cells.height()});
    }
}

} // namespace

void installSelectionOverlay(MapWorkbench& workbench)
{
    workbench.canvas().addOverlay(
        {.height = 38,
         .paint = [zoneTint = GroundTint()](QPainter& painter, const Viewport& viewport,
                                            const Document& document) mutable {
             for (const TriggerId id : litTriggers(document)) {
                 if (const Trigger* trigger = document.scenario().triggers.find(id))
                     paintLitTrigger(painter, viewport, document, *trigger, zoneTint);
             }
         }});
    workbench.canvas().addOverlay({.height = 70, .paint = paintSelected});
    QObject::connect(
        &workbench, &Workbench::revealRequested,
        [&workbench](const ElementRef& element) { bringIntoSight(workbench, element); });
}

} // namespace sortie
