#pragma once

#include <QList>

class QAction;

namespace sortie {

class LiveStates;
class MapWorkbench;
struct EditorExtensions;

/// The inspector's page for triggers: what all kinds share, around the fields of each kind.
void installTriggerPage(EditorExtensions& extensions);

/// The event kind, with its form.
void installEventTriggers(MapWorkbench& workbench, EditorExtensions& extensions);

/// The scan kind, with its form.
void installScanTriggers(MapWorkbench& workbench, EditorExtensions& extensions);

/// The region kind with its form, and the pages for a region and for the regions at a cell.
void installRegionPages(MapWorkbench& workbench, EditorExtensions& extensions);

/// An action for each recipe.
QList<QAction*> installRecipes(MapWorkbench& workbench);

void installTriggerTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                         const LiveStates& liveStates, const QList<QAction*>& recipes);

} // namespace sortie
