#pragma once

namespace sortie {

class Field;
class Workbench;

/// The Scenario panel, which shows the settings pages of PanelHooks as tabs.
void installSettings(Workbench& workbench);

void installBasicsPage(Workbench& workbench);
void installBriefingPage(Workbench& workbench);
void installHousesPage(Workbench& workbench);
void installRulesPage(Workbench& workbench);

/// A grid of which house holds its fire against which.
Field* allianceField(Workbench& workbench);

} // namespace sortie
