#include "editor/panels/panels.h"

#include "editor/panels/inspector/inspector.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/panels/usages.h"

namespace sortie {

void installPanels(Workbench& workbench)
{
    installInspector(workbench);
    installTriggerPage(workbench);
    installEventTriggers(workbench);
    installUsages(workbench);
}

} // namespace sortie
