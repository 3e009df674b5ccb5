
#include "editor/panels/panels.h"

#include "editor/panels/compare/compare_panel.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/fairness/fairness_panel.h"
#include "editor/panels/graph/graph_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/rework/rework.h"
#include "editor/panels/settings/settings.h"
#include "editor/panels/tables/name_table.h"
#include "editor/panels/teams/team_pages.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/panels/usages.h"

namespace sortie {

void installPanels(MapWorkbench& workbench, EditorExtensions& extensions,
                   const LiveStates& liveStates, Routes& routes)
{
    installInspector(workbench, extensions);
    installObjectPage(extensions);
    installPlacePages(extensions);
    installSettings(workbench, extensions);
    installUsages(workbench);

    extensions.rowActions = {"play.why", "play.breakpoint"};
    installTriggerPage(extensions);
    installEventTriggers(workbench, extensions);
    installRecipes(workbench, extensions);
    installTriggerTable(workbench, extensions, liveStates);
    installObjectiveTable(workbench, extensions, liveStates);
    installNameTable(workbench, extensions, liveStates);
    installTeamPage(extensions, routes);
    installTeamTable(workbench, extensions, liveStates);
    installScanTriggers(workbench, extensions);
    installRegionPages(workbench, extensions);

    installGraph(workbench, liveStates);
    installFairness(workbench);
    installCompare(workbench);
    installFindAndReplace(workbench);
    installMissionCommands(workbench);
}

} // namespace sortie
