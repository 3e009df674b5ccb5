#include "editor/panels/panels.h"

#include "editor/panels/inspector/inspector.h"
#include "editor/panels/tables/name_table.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/panels/usages.h"

namespace sortie {

void installPanels(Workbench& workbench)
{
    installInspector(workbench);
    installUsages(workbench);

    installTriggerPage(workbench);
    installEventTriggers(workbench);
    installTriggerTable(workbench, installRecipes(workbench));
    installNameTable(workbench);
}

} // namespace sortie
