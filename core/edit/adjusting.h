#pragma once

#include "core/rules/rules.h"

// One sum done on many numbers.

namespace sortie {

/// Multiplies, then adds.
struct Adjustment {
    double factor = 1;
    double offset = 0; ///< In milliseconds for times.

    /// The result is rounded to whole units, and is at least `least`.
    [[nodiscard]] std::int64_t of(std::int64_t units, int unitSize, std::int64_t least) const;
};

/// "+2:00", "-30s", "×0.75", "*2" or "/3".
Result<Adjustment> readTimeAdjustment(const QString& text);

/// "+1", "-2", "×1.5" or "/2".
Result<Adjustment> readCountAdjustment(const QString& text);

/// A factor changes every time of those triggers and teams. An offset makes each trigger later: it
/// changes the time that the trigger waits for, or else its first.
void adjustTimes(Scenario& scenario, const std::vector<ElementRef>& rows, Adjustment adjustment);

/// Of the members of those teams. A member does not fall below one.
void adjustCounts(Scenario& scenario, const std::vector<ElementRef>& rows, Adjustment adjustment);

} // namespace sortie
