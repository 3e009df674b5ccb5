#include "core/analysis/solver/goals.h"

#include "core/analysis/logic.h"
#include "core/triggers/event/lists.h"

#include <deque>

namespace sortie::solver {
namespace {

bool waitsFor(const EventTrigger& trigger, RaEvent event, const Clause& cause)
{
    return std::ranges::any_of(usedEventsOf(trigger), [&](const Clause& own) {
        return own.is(event) && own.arguments == cause.arguments;
    });
}

/// Another house than the player's may have nobody to send until a team of its own comes.
bool awaitsArrivalOf(const EventTrigger& trigger, HouseId house, const Scenario& scenario)
{
    const Clause named{.arguments = {house}};
    return house != scenario.settings.player
           && (waitsFor(trigger, RaEvent::EnteredBy, named)
               || waitsFor(trigger, RaEvent::ZoneEntry, named));
}

/// Whether running `action` brings the firing of `later` nearer.
bool leadsTo(const Clause& action, TriggerId laterId, const EventTrigger& later,
             const Scenario& scenario, Outcome goal)
{
    if (action.is(RaAction::ForceTrigger))
        return action.get<TriggerId>() && *action.get<TriggerId>() == laterId;
    if (action.is(RaAction::SetGlobal) || action.is(RaStep::SetGlobal))
        return waitsFor(later, RaEvent::GlobalSet, action);
    if (action.is(RaAction::ClearGlobal))
        return waitsFor(later, RaEvent::GlobalClear, action);
    // A mission that starts a clock, or sends units who must survive, is not lost by that.
    if (goal != Outcome::Won)
        return false;
    if (action.is(RaAction::SetTimer) || action.is(RaAction::StartTimer))
        return usesEvent(later, RaEvent::TimerExpired);

    const auto* id = action.get<TeamId>();
    const Team* team =
        id && !action.is(RaAction::DestroyTeams) ? scenario.teams.find(*id) : nullptr;
    return team
           && (refersTo(team->trigger, laterId) || awaitsArrivalOf(later, team->house, scenario)
               || waitsFor(later, RaEvent::TeamLeavesMap, action)
               || std::ranges::any_of(team->script, [&](const Clause& step) {
                      return step.is(RaStep::SetGlobal)
                             && waitsFor(later, RaEvent::GlobalSet, step);
                  }));
}

template <class IsRoot>
std::map<TriggerId, int> distancesTo(const Scenario& scenario, Outcome goal, IsRoot isRoot)
{
    std::map<TriggerId, int> distances;
    std::deque<TriggerId> waiting;
    const auto reach = [&](int distance, auto matches) {
        for (const Trigger& trigger : scenario.triggers) {
            const auto* event = trigger.as<EventTrigger>();
            if (event && !distances.contains(trigger.id)
                && std::ranges::any_of(usedActionsOf(*event), matches)) {
                distances[trigger.id] = distance;
                waiting.push_back(trigger.id);
            }
        }
    };
    reach(0, isRoot);
    for (; !waiting.empty(); waiting.pop_front()) {
        const TriggerId id = waiting.front();
        const EventTrigger& later = *scenario.triggers[id].as<EventTrigger>();
        reach(distances[id] + 1,
              [&](const Clause& action) { return leadsTo(action, id, later, scenario, goal); });
    }
    return distances;
}

} // namespace

Goals goalsOf(const Scenario& scenario, HouseId player)
{
    const auto liftsABlock = [&](const Clause& action) {
        const auto* id = action.is(RaAction::DestroyTrigger) ? action.get<TriggerId>() : nullptr;
        const auto* target = id ? scenario.triggers[*id].as<EventTrigger>() : nullptr;
        return action.is(RaAction::AllowWin) || (target && blocksWin(*target));
    };
    Goals goals{distancesTo(scenario, Outcome::Won,
                            [&](const Clause& action) {
                                return outcomeOf(action, player) == Outcome::Won
                                       || liftsABlock(action);
                            }),
                distancesTo(scenario, Outcome::Lost, [&](const Clause& action) {
                    return outcomeOf(action, player) == Outcome::Lost;
                })};
    for (const auto& [id, distance] : goals.toLoss) {
        for (const Clause& event : scenario.triggers[id].as<EventTrigger>()->events) {
            const auto* house = event.get<HouseId>();
            if (event.is(RaEvent::AllDestroyed) && house && *house != player && !goals.helps(id))
                goals.mustSurvive.insert(*house);
        }
    }
    return goals;
}

} // namespace sortie::solver
