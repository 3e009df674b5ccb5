#pragma once

namespace sortie {

class MapWorkbench;
struct EditorExtensions;

/// The panel that edits whatever is selected, through EditorExtensions::inspectorPages.
void installInspector(MapWorkbench& workbench, const EditorExtensions& extensions);

/// Its pages for objects, waypoints, variables and cells.
void installObjectPage(EditorExtensions& extensions);
void installPlacePages(EditorExtensions& extensions);

} // namespace sortie
