#pragma once

#include "core/play/command.h"
#include "core/rules/rules.h"
#include "core/triggers/play_options.h"

#include <chrono>
#include <functional>

namespace sortie {

enum class Winnability : std::uint8_t { Winnable, Unwinnable, Unknown };

/// One thing that the player does, in the designer's words.
struct WalkthroughStep {
    int frame = 0;
    QString text;
    ElementRef subject{};
};

struct Solution {
    Winnability answer = Winnability::Unknown;
    QString reason;
    ElementRef subject{}; ///< What an unwinnable mission fails on.
    Script script{};      ///< Replayed to a win from a fresh start, under several seeds.
    std::vector<WalkthroughStep> walkthrough{};
};

struct SolveOptions {
    std::chrono::milliseconds timeLimit{20'000};
    PlayOptions play{};
    std::function<bool()> isCancelled{};
    int mostAttempts = 24; ///< Where a plan starts again with other tactics.
    size_t mostBytes = size_t{256}
                       << 20; ///< For what the search remembers, beside the game in play.
};

/// Whether the mission's logic lets the player win. It says nothing of how hard that is.
Solution solve(const Scenario& scenario, const SharedRules& rules,
               const SolveOptions& options = {});

} // namespace sortie
