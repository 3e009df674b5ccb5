#pragma once

#include "core/play/session.h"

namespace sortie::trials {

inline constexpr int usualRuns = 100;
inline constexpr int mostRuns = 10'000;
inline constexpr int mostMinutes = 6 * 60;

/// All the inputs of a trial but its scenario.
struct Plan {
    PlayOptions options{}; ///< With the first seed. Their difficulty does not count.
    std::vector<Difficulty> difficulties{Difficulty::Normal};
    int runs = usualRuns; ///< On each difficulty.
    int frames = 0;       ///< A run that has no outcome before that frame is unfinished.
    Script script{};
    QString scriptFile{}; ///< The name of its file. Empty for the commands of a play-test.

    /// Runs count from 0.
    [[nodiscard]] std::uint64_t seedOf(int run) const
    {
        return options.seed + static_cast<std::uint64_t>(run);
    }

    [[nodiscard]] PlayOptions optionsOf(Difficulty difficulty, int run) const
    {
        PlayOptions chosen = options;
        chosen.difficulty = difficulty;
        chosen.seed = seedOf(run);
        return chosen;
    }
};

} // namespace sortie::trials
