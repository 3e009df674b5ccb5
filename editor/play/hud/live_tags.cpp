// The cells that still carry a trigger, and the waypoints, over the running world.

#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/triggers/event/event_schedule.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/view_toggle.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <QAction>
#include <QPainter>

namespace sortie {
namespace {

void paintLiveTags(QPainter& painter, const Viewport& viewport, const Session& session)
{
    const CellRect shown = viewport.cells().grown(1);
    const FloorId floor = session.state().floor();
    std::map<TriggerId, std::vector<Cell>> cells;
    for (const auto& [cell, trigger] : session.state().events().taggedCells(floor)) {
        if (shown.contains(cell))
            cells[trigger].push_back(cell);
    }
    painter.setOpacity(0.6);
    for (const auto& [trigger, tagged] : cells)
        drawCells(painter, viewport, tagged,
                  triggerColour(session.scenario().triggers[wholeOf(trigger)]), 40);

    if (viewport.scale < 5) // The rings would be smaller than their line.
        return;
    painter.setPen(QPen(mark::waypoint, 1.5));
    painter.setBrush(Qt::NoBrush);
    const double radius = viewport.scale / 5;
    for (const Waypoint& waypoint : session.scenario().waypoints) {
        if (waypoint.floor == floor && shown.contains(waypoint.cell))
            painter.drawEllipse(viewport.toView(centreOf(waypoint.cell)), radius, radius);
    }
}

} // namespace

void addLiveTags(PlayMode& play)
{
    const QAction* shown = addViewToggle(play.workbench(),
                                         {.id = "play.tags",
                                          .title = Tr::tr("Tagged Cells and Waypoints in Play"),
                                          .section = 30,
                                          .available = {When::Playing, Feature::Waypoints}},
                                         true);
    play.addPainter([shown](QPainter& painter, const Viewport& viewport, const Session& session) {
        if (shown->isChecked())
            paintLiveTags(painter, viewport, session);
    });
}

} // namespace sortie
