#include "editor/canvas/view_toggle.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/workbench/preferences.h"

#include <QAction>

namespace sortie {

QAction* addViewToggle(MapWorkbench& workbench, ActionSpec spec, bool startsOn)
{
    const Preference<bool> shown{"shown/" + QString::fromUtf8(spec.id), startsOn};
    spec.menu = Menu::View;
    spec.checkable = true;
    QAction* action = workbench.addAction(std::move(spec), {});
    action->setChecked(workbench.preferences().get(shown));
    QObject::connect(action, &QAction::toggled, &workbench, [&workbench, shown](bool on) {
        workbench.preferences().set(shown, on);
        workbench.canvas().update();
    });
    return action;
}

} // namespace sortie
