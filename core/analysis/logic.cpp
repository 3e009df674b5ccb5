#include "core/analysis/logic.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

std::span<const Clause> usedEventsOf(const EventTrigger& trigger)
{
    return std::span(trigger.events).first(trigger.eventsInUse());
}

std::span<const Clause> usedActionsOf(const EventTrigger& trigger)
{
    return std::span(trigger.actions).first(trigger.actionsInUse());
}

std::vector<const Clause*> usedClausesOf(const Trigger& trigger)
{
    std::vector<const Clause*> clauses = clausesOf(trigger);
    if (const auto* event = trigger.as<EventTrigger>()) {
        if (event->eventsInUse() == 1)
            std::erase(clauses, &event->events[1]);
        if (event->actionsInUse() == 1)
            std::erase(clauses, &event->actions[1]);
    }
    return clauses;
}

HouseId houseNamedBy(const Clause& clause)
{
    const auto* house = clause.get<HouseId>();
    return house ? *house : noHouse;
}

HouseId judgedHouseOf(const Scenario& scenario)
{
    return scenario.settings.isCoop() ? everyHouse : scenario.settings.player;
}

std::optional<Outcome> outcomeOf(const Clause& action, HouseId player)
{
    const Entry* entry = findEntry(action.word);
    if (!entry || entry->facts.impact != Impact::Ends)
        return std::nullopt;
    const bool isPlayers =
        entry->parameters.empty() || player == everyHouse || houseNamedBy(action) == player;
    return isPlayers == (entry->facts.topic == Topic::Win) ? Outcome::Won : Outcome::Lost;
}

void forEachLiveClause(const Scenario& scenario,
                       const std::function<void(const ElementRef&, const Clause&)>& visit)
{
    const auto visitAll = [&](const auto& holder) {
        for (const Clause* clause : clausesOf(holder)) {
            if (clause->enabled)
                visit(holder.id, *clause);
        }
    };
    for (const Trigger& trigger : scenario.triggers) {
        if (trigger.enabled)
            visitAll(trigger);
    }
    for (const Dialogue& dialogue : scenario.dialogues)
        visitAll(dialogue);
}

std::set<ElementRef> targetsOfWord(const Scenario& scenario, const Word& word)
{
    std::set<ElementRef> targets;
    forEachLiveClause(scenario, [&](const ElementRef&, const Clause& clause) {
        if (clause.word == word && !clause.arguments.empty())
            targets.insert(targetOf(clause.arguments.front()));
    });
    return targets;
}

} // namespace sortie
