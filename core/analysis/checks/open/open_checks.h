#pragma once

#include "core/analysis/checks/check.h"

#include <set>

namespace sortie {

CheckGroup regionTriggerChecks();
CheckGroup tileTriggerChecks();
CheckGroup dialogueChecks();
CheckGroup ownGameChecks();

/// Calls `visit(owner, clause)` for the enabled clauses of enabled triggers and of dialogues.
void forEachLiveClause(const Scenario& scenario,
                       const std::function<void(const ElementRef&, const Clause&)>& visit);

/// What the first arguments of the live clauses with that word name.
std::set<ElementRef> targetsOfWord(const Scenario& scenario, const Word& word);

} // namespace sortie
