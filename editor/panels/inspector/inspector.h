#pragma once

namespace sortie {

class MapWorkbench;
struct EditorExtensions;

/// The panel that edits whatever is selected, through EditorExtensions::inspectorPages.
void installInspector(MapWorkbench& workbench, const EditorExtensions& extensions);

/// Raises it, ready for the selection's name to be typed.
void focusNameField(MapWorkbench& workbench);

/// Its pages for objects, waypoints, variables and cells.
void installObjectPage(EditorExtensions& extensions);
void installPlacePages(EditorExtensions& extensions);

} // namespace sortie
