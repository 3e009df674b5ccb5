#pragma once

#include "core/analysis/trials/figures.h"

namespace sortie::trials {

/// A trial as far as it has come: always the first seeds of its plan, with none left out.
struct Report {
    Scenario scenario;
    SharedRules rules;
    Plan plan;
    std::vector<Figures> figures{}; ///< For each difficulty of the plan.
    bool isOver = false;            ///< Played to the end, or stopped.

    [[nodiscard]] int runsPlayed() const;
    [[nodiscard]] int runsPlanned() const;

    /// Null if that difficulty was not played.
    [[nodiscard]] const Figures* on(Difficulty difficulty) const;

    /// Those of Normal, or else the first.
    [[nodiscard]] const Figures& usual() const;
};

/// Before the first run.
Report emptyReport(const Scenario& scenario, const SharedRules& rules, const Plan& plan);

/// Whether the game's computer plays every start of a skirmish map, so that they can be compared.
bool comparesStarts(const Scenario& scenario, const PlayOptions& options);

/// 45 minutes where starts are compared, or else 30; and at least 10 beyond the last command.
int usualFrames(const Scenario& scenario, const Rules& rules, const Plan& plan);

struct Controls {
    int threads = 0; ///< 0 is one for each core.

    /// Asked often, from every thread.
    std::function<bool()> goesOn{};

    /// Called on the calling thread after the first runs, and then a few times a second at most.
    std::function<void(const Report&)> progress{};
};

/// Plays every seed of the plan, and returns when it is done or stopped.
Report runTrial(const Scenario& scenario, const SharedRules& rules, const Plan& plan,
                const Controls& controls = {});

} // namespace sortie::trials
