#pragma once

#include "core/model/clause.h"
#include "core/model/element.h"
#include "core/world/entity.h"

#include <optional>

namespace sortie {

class PlayState;
class TriggerContext;

/// Stands for the trigger of a dialogue that an object has started.
inline constexpr TriggerId noTrigger{-1};

inline ElementRef elementOf(TriggerId trigger)
{
    return trigger == noTrigger ? ElementRef() : trigger;
}

/// On whose behalf a clause is tested or run.
struct Caller {
    TriggerId trigger;
    HouseId house = noHouse; ///< An event trigger's owner, or the player of a scan trigger's copy.
    EntityId object{};       ///< Whoever set it off.
    std::optional<Cell> cell{};
};

enum class Progress : std::uint8_t {
    Done,
    Failed,
    Waiting, ///< It has not finished. A schedule that cannot wait goes on.
};

/// Tests any condition. What is not a condition does not hold.
bool holds(const Clause& condition, const Caller& caller, const PlayState& state);

/// Runs any action. What is not an action does nothing.
Progress perform(const Clause& action, const Caller& caller, TriggerContext& context);

// One pair of functions for each vocabulary.

bool holds(EventCondition word, const Clause& clause, const Caller& caller, const PlayState& state);
Progress perform(EventAction word, const Clause& clause, const Caller& caller,
                 TriggerContext& context);

bool holds(RegionCondition word, const Clause& clause, const Caller& caller,
           const PlayState& state);
Progress perform(RegionAction word, const Clause& clause, const Caller& caller,
                 TriggerContext& context);

} // namespace sortie
