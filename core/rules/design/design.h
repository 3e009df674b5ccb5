#pragma once

#include "core/model/diagnostic.h"
#include "core/rules/rules.h"

#include <map>
#include <set>

// Long triggers, objectives and difficulties become the game's own triggers and globals.

namespace sortie {

/// Where the game tests one of a trigger's events.
struct EventPlace {
    TriggerId part;
    int slot = 0;
    std::optional<VariableId> memory{}; ///< Set once the event has come.
};

/// The part that ends one of a trigger's waits.
struct WaitPlace {
    TriggerId part;
    VariableId running;
    Clauses then;
};

/// How one trigger of the designer's was lowered.
struct TriggerPlan {
    std::vector<EventPlace> events{}; ///< For each of EventTrigger::allEvents.
    std::vector<WaitPlace> waits{};
    TriggerId holder; ///< The part that its cells, objects and teams carry.
};

struct LoweredDesign {
    Scenario designed; ///< On one difficulty.
    Scenario scenario; ///< With stock triggers. See trigger_parts.h for their ids.
    std::map<TriggerId, TriggerPlan> plans{};
    std::set<VariableId> helpers{};
    Diagnostics obstacles{}; ///< One for each trigger that never fires, as it cannot be lowered.

    [[nodiscard]] const TriggerPlan* planOf(TriggerId id) const
    {
        const auto found = plans.find(id);
        return found == plans.end() ? nullptr : &found->second;
    }
};

inline constexpr const char* designObstacleRule = "trigger.cannot-be-lowered";

/// Whether it is more than the game's triggers can be.
bool isDesigned(const Trigger& trigger);
bool needsLowering(const Scenario& scenario);

LoweredDesign lowerDesign(const Scenario& scenario, const Rules& rules,
                          Difficulty difficulty = Difficulty::Normal);

/// What a mission takes of the game's lists, on the difficulty that takes most of each.
struct ListUse {
    int triggers = 0;
    int teams = 0;
    int globals = 0;
};

ListUse listUseOf(const Scenario& scenario, const Rules& rules);

} // namespace sortie
