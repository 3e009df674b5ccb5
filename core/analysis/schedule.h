#pragma once

#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/trace.h"

// What a mission's event triggers bring about, on a time axis.

namespace sortie {

/// One action of one trigger.
struct ActionRef {
    TriggerId trigger;
    int position = 0; ///< Among EventTrigger::allActions, or -1 for the objective itself.

    auto operator<=>(const ActionRef&) const = default;
};

struct ScheduledAction {
    enum class Kind : std::uint8_t { Wave, Reinforcement, Message, Timer, Order };

    ActionRef action;
    Kind kind = Kind::Order;
    HouseId house = noHouse; ///< None for what is the mission's own.
    QString label;
    int strength = 0; ///< What a team's members cost.
    int frame = 0;
    int length = 0;      ///< Of the timer that it sets, in frames.
    bool isFixed = true; ///< Otherwise play decides, and the frame is that of the last run.
    bool isRepeat = false;
};

/// In order of time. `lastRun` may be empty. What has no time yet is left out.
std::vector<ScheduledAction> scheduleOf(const Scenario& scenario, const Rules& rules,
                                        Difficulty difficulty, const Trace& lastRun);

/// Moves each action by so many frames, through the wait before it or else its trigger's time. One
/// with neither gets a wait, as does one that is put off from among others that stay. Later actions
/// of the same trigger follow, unless they are moved too.
void retime(Scenario& scenario, Difficulty difficulty, const std::map<ActionRef, int>& shifts);

} // namespace sortie
