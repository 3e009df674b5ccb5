#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Sortie's own measures, in cells of clear ground that a harvester would cross in the same time.
inline constexpr int reachOfOre = 24;
inline constexpr int reachOfBase = 12;

/// What one start of a skirmish map has. Times are a harvester's by the quickest way, and none
/// where there is no way over land.
struct StartFigures {
    Waypoint start;
    int ore = 0; ///< In credits.
    int gems = 0;
    int room = 0;        ///< Cells that can be built on.
    int waysIn = 0;      ///< The gaps that would have to be closed, where they are narrowest.
    int widthOfWays = 0; ///< Of all those together, in cells.
    bool canDeploy = false;
    std::optional<int> framesToOre{};
    std::vector<std::optional<int>> framesToStarts{}; ///< In the order of the survey.
};

enum class WaysIn : std::uint8_t { Counted, Skipped };

/// One for each start, in order. Placed buildings, walls and trees are in the way.
std::vector<StartFigures> surveyStarts(const Scenario& scenario, const SharedRules& rules,
                                       WaysIn ways = WaysIn::Counted);

/// One figure of all the starts, as the designer reads it.
struct FairnessRow {
    QString title;
    QStringList cells{};
    std::optional<int> spreadPercent{}; ///< How far the least is below the most.
};

std::vector<FairnessRow> fairnessTable(const std::vector<StartFigures>& starts, const Rules& rules);

} // namespace sortie
