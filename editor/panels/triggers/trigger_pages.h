#pragma once

#include "core/model/ids.h"

#include <vector>

class QWidget;

namespace sortie {

class Form;
class LiveStates;
class MapWorkbench;
struct EditorExtensions;
struct Objective;
template <class Row>
struct Rows;

/// The inspector's page for triggers: what all kinds share, around the fields of each kind.
void installTriggerPage(EditorExtensions& extensions);

/// The event kind, with its form.
void installEventTriggers(MapWorkbench& workbench, EditorExtensions& extensions);

// What the event kind's form shows for an objective, above and below its events and actions.
void addObjectiveFields(Form& form, const Rows<Objective>& objectives);
void addFailureFields(Form& form, const Rows<Objective>& objectives);

void installObjectiveTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                           const LiveStates& liveStates);

/// How much of the game's lists the mission takes.
QWidget* makeListMeter(MapWorkbench& workbench);

/// A box to tick for each player, each force and all players, under a heading.
void addOwnersField(Form& form, const Rows<std::vector<HouseId>>& owners);
/// The scan kind, with its form.
void installScanTriggers(MapWorkbench& workbench, EditorExtensions& extensions);

/// The region kind with its form, and the pages for a region and for the regions at a cell.
void installRegionPages(MapWorkbench& workbench, EditorExtensions& extensions);

void installRecipes(MapWorkbench& workbench, EditorExtensions& extensions);

void installTriggerTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                         const LiveStates& liveStates);

} // namespace sortie
