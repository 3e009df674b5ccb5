#pragma once

#include "core/rules/rules.h"

#include <QStringList>

// Copies of triggers and teams.

namespace sortie {

// A clip lists the chosen rows first, and says in these properties how many they are.
inline constexpr const char* chosenTriggersKey = "copied-triggers";
inline constexpr const char* chosenTeamsKey = "copied-teams";

/// Puts a copy after the originals. Copies refer to each other where the originals did, and take no
/// cells or tiles.
std::vector<ElementRef> duplicateRows(Scenario& scenario, const std::vector<ElementRef>& rows);

/// A scenario of only those triggers and teams and all that they need.
Scenario triggerClipOf(const Scenario& scenario, const std::vector<ElementRef>& rows);

struct Pasted {
    std::vector<ElementRef> chosen; ///< The copies of the rows that were copied.
    QStringList notes;              ///< What else came along, and what could not.
};

/// Adds the rows of a clip, or all triggers and teams of any other scenario. What they need is
/// looked up by name, and added if it is missing.
Result<Pasted> pasteTriggerClip(Scenario& scenario, const Rules& rules, const Scenario& clip);

} // namespace sortie
