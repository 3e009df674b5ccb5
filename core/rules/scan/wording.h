#pragma once

#include "core/rules/vocabulary/sentences.h"

namespace sortie {

/// A player, a group, or a force by its own name.
QString groupName(const Sentences& sentences, HouseId group);

/// "Player 1 and Force 2", or "nobody".
QString ownersText(const Sentences& sentences, const std::vector<HouseId>& owners);

/// Empty unless the clause accesses the game's memory.
QString memoryClauseText(const Sentences& sentences, const Clause& clause);

QString scanTriggerSentence(const Sentences& sentences, const ScanTrigger& trigger);

} // namespace sortie
