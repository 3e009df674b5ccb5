#pragma once

namespace sortie {

class Field;
class Form;
class MapWorkbench;
struct EditorExtensions;

/// The Scenario panel, which shows the pages of EditorExtensions::settingsPages as tabs.
void installSettings(MapWorkbench& workbench, EditorExtensions& extensions);

void installBasicsPage(EditorExtensions& extensions);
void installHousesPage(EditorExtensions& extensions);
void installRulesPage(EditorExtensions& extensions);

/// The author, the kind of map, the program that it is for, and what only some of those have.
void addTargetFields(Form& form);

/// A grid of which house holds its fire against which.
Field* allianceField(MapWorkbench& workbench);

} // namespace sortie
