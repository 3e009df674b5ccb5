#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/render/renderer.h"

#include <QPainter>

namespace sortie {
namespace {

void paintBasePlan(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const Scenario& scenario = document.scenario();
    Labels labels(painter, viewport);
    int order = 0;
    for (const auto& [type, cell] : scenario.base.buildings) {
        ++order;
        if (!viewport.cells().grown(4).contains(cell))
            continue;
        const PlacedObject ghost{.type = type,
                                 .position = centreOf(cell),
                                 .house = scenario.base.house.value_or(scenario.settings.player)};
        const bool stands = std::any_of(
            scenario.objects.begin(), scenario.objects.end(), [&ghost](const PlacedObject& object) {
                return object.cell() == ghost.cell() && object.type == ghost.type;
            });
        if (!stands) {
            painter.setOpacity(0.45);
            document.renderer().drawObject(painter, viewport, ghost);
            painter.setOpacity(1);
        }
        labels.add(viewport.toView(ghost.position), QString::number(order),
                   QColor(96, 70, 180, 220));
    }
}

} // namespace

void installBasePlanOverlay(MapWorkbench& workbench)
{
    addSwitchedOverlay(workbench,
                       {.id = "view.base-plan",
                        .title = Tr::tr("Base Plan"),
                        .section = 30,
                        .available = {When::Editing, onlyRedAlert}},
                       true, 20, paintBasePlan);
    workbench.moveActionBefore("view.base-plan", "play.tags");
}

} // namespace sortie
