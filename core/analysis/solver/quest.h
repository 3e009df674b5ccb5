#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// Looks for a win through scan, region and tile triggers, with a player's own commands: it walks
/// to regions and tiles, answers dialogues and shops, and waits.
std::optional<Attempt> searchQuest(const Session& start, const SolveOptions& options,
                                   const Deadline& deadline);

/// As soon as the game waits for the player.
void redoInQuest(Attempt& attempt, const DoneMove& done);

} // namespace sortie::solver
