#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie {

/// How the solver looks for a win in one game.
struct SolverPlan {
    using Holds = std::function<bool(const solver::Attempt&)>;

    /// Answers a win that `holds`.
    std::optional<solver::Attempt> (*search)(const Session& start, const SolveOptions& options,
                                             const solver::Deadline& deadline,
                                             const Holds& holds) = nullptr;

    /// Makes a move of a win again, while the win is being shortened.
    void (*redo)(solver::Attempt& attempt, const solver::DoneMove& done) = nullptr;

    /// Plays on from where a script has left the mission undecided under another seed. May be null.
    std::optional<solver::Attempt> (*finish)(const Session& undecided, const SolveOptions& options,
                                             const solver::Deadline& deadline) = nullptr;
};

/// For that built-in ruleset and those that extend it. Any other is searched as a quest.
void addSolverPlan(const QString& ruleset, SolverPlan plan);

} // namespace sortie
