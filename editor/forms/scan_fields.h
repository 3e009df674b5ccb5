#pragma once

#include "editor/forms/form.h"

// What the forms of scan words have beyond one field for each argument.
namespace sortie {

/// For Deaths and Set Deaths: a choice among the named counters, and a name for this one.
void addCounterFields(Form& form, const Binding<Clause>& clause);
/// A choice among the map's sounds, which also sets the length in the argument that follows.
void addSoundField(Form& form, const Binding<Clause>& clause, size_t position);

} // namespace sortie
