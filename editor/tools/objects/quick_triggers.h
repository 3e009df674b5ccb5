#pragma once

#include "core/model/tr.h"
#include "core/model/trigger.h"

#include <span>

class QMenu;

// Triggers and objectives that start from what is selected on the map.

namespace sortie {

class MapWorkbench;
class ToolSettings;

struct ObjectiveCard {
    ObjectiveKind kind;
    const char* actionId;
    Translatable title;
    Translatable help;
};

/// In the order of ObjectiveKind.
std::span<const ObjectiveCard> objectiveCards();

void installObjectiveActions(MapWorkbench& workbench, ToolSettings& toolSettings);

/// What suits the selected objects, or else the selected cell or the marked area.
void addQuickTriggers(QMenu& menu, MapWorkbench& workbench, ToolSettings& toolSettings);

} // namespace sortie
