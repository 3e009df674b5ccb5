#pragma once

#include "core/model/scenario.h"

#include <map>
#include <set>

namespace sortie::solver {

/// How many triggers stand between each event trigger and the two outcomes.
struct Goals {
    std::map<TriggerId, int> toWin;
    std::map<TriggerId, int> toLoss;
    std::set<HouseId> mustSurvive; ///< Other houses whose end leads only to a loss.

    [[nodiscard]] bool helps(TriggerId trigger) const { return toWin.contains(trigger); }

    /// It leads to a loss, and no sooner to a win.
    [[nodiscard]] bool harms(TriggerId trigger) const
    {
        return toLoss.contains(trigger)
               && (!helps(trigger) || toLoss.at(trigger) < toWin.at(trigger));
    }
};

Goals goalsOf(const Scenario& scenario, HouseId player);

} // namespace sortie::solver
