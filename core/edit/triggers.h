#pragma once

#include "core/model/scenario.h"

#include <vector>

namespace sortie {

/// Appends the trigger under a name that no other has. See Terms::trigger.
TriggerId addTrigger(Scenario& scenario, Trigger trigger);

/// An event trigger of the player's that waits for nothing yet.
Trigger blankEventTrigger(const Scenario& scenario);

/// A required objective that appears at the start, with the announcer's words for its endings.
Trigger blankObjective(const Scenario& scenario, ObjectiveKind kind);

/// Moves triggers or teams next to `neighbour`, which is one of their kind.
void moveBeside(Scenario& scenario, const std::vector<ElementRef>& moved,
                const ElementRef& neighbour, bool after);

/// An empty name takes them out of any folder.
void putInFolder(Scenario& scenario, const std::vector<ElementRef>& triggers,
                 const QString& folder);

} // namespace sortie
