#include "core/edit/places.h"
#include "core/edit/tags.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"
#include "editor/widgets/small_widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace sortie {
namespace {

/// The object, the waypoint and the triggers at a point, a line for each.
QStringList thingsAt(const Document& document, Point point)
{
    const Scenario& scenario = document.scenario();
    const FloorId floor = document.currentFloor().id;
    const Sentences words(scenario, document.rules());
    QStringList lines;
    const auto addTrigger = [&](TriggerId id) {
        lines << words.name(id) + ": " + words.trigger(scenario.triggers[id]);
    };
    if (const auto id = objectAt(document, point)) {
        const PlacedObject& object = scenario.objects[*id];
        lines << words.type(object.type)
                     + (object.house == noHouse ? "" : " · " + words.name(object.house));
        if (const auto* trigger = std::get_if<TriggerId>(&object.trigger))
            addTrigger(*trigger);
    }
    if (const auto waypoint = waypointAt(scenario, floor, cellOf(point)))
        lines << words.name(*waypoint);
    if (const auto trigger = triggerAt(scenario, floor, cellOf(point)))
        addTrigger(*trigger);
    return lines;
}

class MapTips : public QObject {
public:
    explicit MapTips(MapWorkbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip || !m_workbench.document()
            || m_workbench.mode() != Mode::Edit)
            return false;
        const auto* rest = static_cast<QHelpEvent*>(event);
        Canvas& canvas = m_workbench.canvas();
        const Point point = canvas.viewport().pointAt(rest->pos());
        const QStringList lines = thingsAt(*m_workbench.document(), point);
        QToolTip::showText(rest->globalPos(),
                           lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), &canvas,
                           canvas.viewport().toView(cellOf(point)).toAlignedRect());
        return true;
    }

private:
    MapWorkbench& m_workbench;
};

} // namespace

void installMapTips(MapWorkbench& workbench)
{
    workbench.canvas().installEventFilter(new MapTips(workbench));
    QObject::connect(&workbench, &Workbench::modeChanged, &QToolTip::hideText);
}

} // namespace sortie
