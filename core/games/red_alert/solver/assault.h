#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// Looks for a win of a Red Alert mission. It works towards the triggers that lead to the win, and
/// after a loss starts again in another order, without the move that caused it. It goes on
/// until it finds one that `holds`.
std::optional<Attempt> searchAssault(const Session& start, const SolveOptions& options,
                                     const Deadline& deadline,
                                     const std::function<bool(const Attempt&)>& holds);

/// One attempt at what is left to do in a mission that is under way.
std::optional<Attempt> finishAssault(const Session& undecided, const SolveOptions& options,
                                     const Deadline& deadline);

/// On the same frame as before, since the enemy keeps to its own clock.
void redoInAssault(Attempt& attempt, const DoneMove& done);

} // namespace sortie::solver
