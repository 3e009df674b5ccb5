#pragma once

#include "core/rules/rules.h"

// A mod's rules list the types and weapons that they add, and describe each in a section.

namespace sortie {

bool listsModTypes(const Sections& rules);

/// Whether it places types of a mod whose rules are not at hand. What else it lacks may be that
/// mod's.
bool needsAbsentMod(const Scenario& scenario, const Rules& rules);

/// Adds them, and takes the mod's limits. Answers the names of their sections.
QByteArrayList addModTypes(Rules& rules, const Sections& mod);

/// Gives the scenario's types that the rules lack a stand-in, so that they can be drawn and moved.
void addUndefinedTypes(Rules& rules, const Scenario& scenario);

} // namespace sortie
