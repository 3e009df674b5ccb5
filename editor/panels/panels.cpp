#include "editor/panels/panels.h"

#include "editor/panels/compare/compare_panel.h"
#include "editor/panels/graph/graph_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/settings/settings.h"
#include "editor/panels/tables/name_table.h"
#include "editor/panels/teams/team_pages.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/panels/usages.h"

namespace sortie {

void installPanels(Workbench& workbench)
{
    installInspector(workbench);
    installObjectPage(workbench);
    installPlacePages(workbench);
    installSettings(workbench);
    installUsages(workbench);

    installTriggerPage(workbench);
    installEventTriggers(workbench);
    installTriggerTable(workbench, installRecipes(workbench));
    installNameTable(workbench);

    installTeamPage(workbench);
    installTeamTable(workbench);
    installRouteTool(workbench);

    installGraph(workbench);
    installCompare(workbench);
}

} // namespace sortie
