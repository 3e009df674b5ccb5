#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// What could be done next, the most promising first.
using MoveFinder = std::vector<Move> (*)(const Session& session, const Deadline& deadline);

/// A move without commands, which waits for the next trigger to fire for the first time.
Move waitingMove();

/// Tries those moves depth first, and passes over states that it has met.
std::optional<Attempt> searchMoves(const Session& start, const SolveOptions& options,
                                   const Deadline& deadline, MoveFinder findMoves);

/// Looks for a win through scan, region and tile triggers, with a player's own commands: it walks
/// to regions and tiles, answers dialogues and shops, and waits.
std::optional<Attempt> searchQuest(const Session& start, const SolveOptions& options,
                                   const Deadline& deadline);

/// As soon as the game waits for the player.
void redoInQuest(Attempt& attempt, const DoneMove& done);

} // namespace sortie::solver
