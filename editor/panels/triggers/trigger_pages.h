#pragma once

#include <QList>

class QAction;

namespace sortie {

class Workbench;

/// The inspector's page for triggers: what all kinds share, around the fields of each kind.
void installTriggerPage(Workbench& workbench);

/// The event kind, with its form.
void installEventTriggers(Workbench& workbench);

/// An action for each recipe.
QList<QAction*> installRecipes(Workbench& workbench);

void installTriggerTable(Workbench& workbench, const QList<QAction*>& recipes);

} // namespace sortie
