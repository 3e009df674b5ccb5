#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie {

/// How the solver looks for a win in one game.
struct SolverPlan {
    std::optional<solver::Attempt> (*search)(const Session& start, const SolveOptions& options,
                                             const solver::Deadline& deadline) = nullptr;

    /// Makes a move of a win again, while the win is being shortened.
    void (*redo)(solver::Attempt& attempt, const solver::DoneMove& done) = nullptr;
};

/// For that built-in ruleset and those that extend it. Any other is searched as a quest.
void addSolverPlan(const QString& ruleset, SolverPlan plan);

} // namespace sortie
