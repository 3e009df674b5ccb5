#pragma once

namespace sortie {

class Field;
class MapWorkbench;
struct EditorExtensions;

/// The Scenario panel, which shows the pages of EditorExtensions::settingsPages as tabs.
void installSettings(MapWorkbench& workbench, EditorExtensions& extensions);

void installBasicsPage(EditorExtensions& extensions);
void installHousesPage(EditorExtensions& extensions);
void installRulesPage(EditorExtensions& extensions);

/// A grid of which house holds its fire against which.
Field* allianceField(MapWorkbench& workbench);

} // namespace sortie
