#pragma once

#include "core/rules/vocabulary/vocabulary.h"

// Lists of conditions, actions and steps. A jump keeps leading to the step that it led to.

namespace sortie {

void insertClause(Clauses& clauses, int position, Clause clause);

/// A jump to the removed step then leads to the one after it.
void removeClause(Clauses& clauses, int position);
void moveClause(Clauses& clauses, int from, int to);

/// The clause with another word, keeping the arguments that still fit.
Clause reworded(const Clause& clause, const Entry& entry, const Scenario& scenario);

} // namespace sortie
