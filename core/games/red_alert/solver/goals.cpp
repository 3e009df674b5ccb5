#include "core/games/red_alert/solver/goals.h"

#include "core/analysis/logic.h"
#include "core/triggers/event/lists.h"

#include <deque>

namespace sortie::solver {
namespace {

bool waitsFor(const EventTrigger& trigger, EventCondition event, const Clause& cause)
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
           && (waitsFor(trigger, EventCondition::EnteredBy, named)
               || waitsFor(trigger, EventCondition::ZoneEntry, named));
}

/// Whether running `action` brings the firing of `later` nearer.
bool leadsTo(const Clause& action, TriggerId laterId, const EventTrigger& later,
             const Scenario& scenario, Outcome goal)
{
    const auto meetsFlag = [&](const Clause& cause) {
        return std::ranges::any_of(usedEventsOf(later), [&](const Clause& event) {
            return meetsFlagOf(cause, event) == true;
        });
    };
    if (hasTrait(action, WordTrait::ForcesTrigger))
        return action.get<TriggerId>() && *action.get<TriggerId>() == laterId;
    if (stateLeftBy(action))
        return meetsFlag(action);
    // A mission that starts a clock, or sends units who must survive, is not lost by that.
    if (goal != Outcome::Won)
        return false;
    if (startsTimer(action.word))
        return std::ranges::count(usedEventsOf(later), Topic::Timer, topicOf) > 0;

    const auto* id = action.get<TeamId>();
    const Team* team = id && makesTeam(action) ? scenario.teams.find(*id) : nullptr;
    return team
           && (refersTo(team->trigger, laterId) || awaitsArrivalOf(later, team->house, scenario)
               || waitsFor(later, EventCondition::TeamLeavesMap, action)
               || std::ranges::any_of(team->script, meetsFlag));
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
        const auto* id = removesEventTrigger(action.word) ? action.get<TriggerId>() : nullptr;
        const auto* target = id ? scenario.triggers[*id].as<EventTrigger>() : nullptr;
        return action.is(EventAction::AllowWin) || (target && blocksWin(*target));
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
            if (event.is(EventCondition::AllDestroyed) && house && *house != player
                && !goals.helps(id))
                goals.mustSurvive.insert(*house);
        }
    }
    return goals;
}

} // namespace sortie::solver
