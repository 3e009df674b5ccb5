// Which cells and objects have a trigger.

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"

#include <QPainter>

namespace sortie {
namespace {

void paintTaggedCells(QPainter& painter, const Viewport& viewport, const Document& document,
                      Difficulty chosen)
{
    const Scenario& scenario = document.scenario();
    const CellRect shown = viewport.cells();
    Labels labels(painter, viewport);
    for (const Trigger& trigger : scenario.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        if (!event || event->floor != document.currentFloor().id)
            continue;
        const auto first =
            std::ranges::find_if(event->cells, [&](Cell cell) { return shown.contains(cell); });
        if (first == event->cells.end())
            continue;
        const QColor colour = trigger.enabled && !trigger.absentOn.has(chosen)
                                  ? triggerColour(trigger)
                                  : QColor(Qt::lightGray);
        drawCells(painter, viewport, event->cells, colour);
        if (labels.haveRoom()) {
            const QRectF box = viewport.toView(*first);
            labels.add({box.center().x(), box.top() - 10}, scenario.shown(trigger.name), colour);
        }
    }
    for (const StrayTag& stray : scenario.strayTags) {
        if (shown.contains(stray.cell)) {
            drawFrame(painter, viewport.toView(stray.cell), mark::refused);
            labels.add(viewport.toView(stray.cell).center(), scenario.shown(stray.name) + '?');
        }
    }
}

/// A small diamond in the trigger's colour.
void paintAttachments(QPainter& painter, const Viewport& viewport, const Document& document)
{
    if (viewport.scale < 8)
        return;
    const Scenario& scenario = document.scenario();
    const CellRect shown = viewport.cells();
    const double reach = std::min(6.0, viewport.scale / 3.5);
    painter.setPen(QColor(20, 24, 30));
    for (const PlacedObject& object : scenario.objects) {
        const auto* id = std::get_if<TriggerId>(&object.trigger);
        if (!id || object.floor != document.currentFloor().id || !shown.contains(object.cell()))
            continue;
        const Trigger* trigger = scenario.triggers.find(*id);
        const QPointF at = viewport.toView(object.position.moved(-cellSpan / 3, -cellSpan / 3));
        painter.setBrush(trigger ? triggerColour(*trigger) : mark::refused);
        painter.drawConvexPolygon(QPolygonF({at + QPointF(0, -reach), at + QPointF(reach, 0),
                                             at + QPointF(0, reach), at + QPointF(-reach, 0)}));
    }
}

} // namespace

void installTagOverlay(MapWorkbench& workbench)
{
    addSwitchedOverlay(
        workbench,
        {.id = "view.tags",
         .title = Tr::tr("Cell Triggers"),
         .section = 30,
         .available = {When::Editing, Feature::EventTriggers}},
        true, 40,
        [&workbench](QPainter& painter, const Viewport& viewport, const Document& document) {
            paintTaggedCells(painter, viewport, document, workbench.difficulty());
            paintAttachments(painter, viewport, document);
        });
}

} // namespace sortie
