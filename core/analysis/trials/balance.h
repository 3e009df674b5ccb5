#pragma once

#include "core/analysis/trials/trial.h"

namespace sortie::trials {

/// What a trial says about the fairness of a skirmish map.
struct Balance {
    enum class Verdict : std::uint8_t {
        NotCompared, ///< No computers, no rivals, or no runs.
        NoEvidence,
        Suspect, ///< Uneven with 95% confidence, by however little.
        Unfair,
        UnequalCountries, ///< The starts differ, but so do the countries that were fixed for them.
    };

    Verdict verdict = Verdict::NotCompared;
    WaypointId start{}; ///< The one that lies farthest from an even share.
    Share ahead{};      ///< Its share of the runs in which somebody was ahead.
    double even = 0;

    /// Then even a start that is ahead twice as often as another could go unseen.
    [[nodiscard]] bool hasTooFewRuns() const { return ahead.of * even < 15; }
};

/// A map is unfair if, with 99% confidence over all its starts, one of them is ahead a tenth more
/// often than an even share, or a tenth less.
Balance balanceOf(const Report& report, const Figures& figures);

} // namespace sortie::trials
