#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// Under how many seeds in a row, beside the one of the search, a script must win untouched.
inline constexpr int confirmingSeeds = 7;

/// A script that has been replayed to a win under several seeds.
struct Proof {
    Script script;
    std::vector<WalkthroughStep> walkthrough;
    int wonAt = 0; ///< Under the seed of the search.
};

/// Plays on to a win from where a script has left a mission undecided.
using Finisher = std::function<std::optional<Attempt>(const Session& undecided)>;

/// Replays the attempt's script through its text, so that what is handed out is what was tried.
/// Where another seed leaves something to do, `finish` adds that to the script, if there is one.
std::optional<Proof> prove(const Attempt& won, const Session& start, const Finisher& finish,
                           const Deadline& deadline);

} // namespace sortie::solver
