#include "core/analysis/checks/event/script_facts.h"

namespace sortie::event_checks {

ScriptFacts::ScriptFacts(const Inspection& inspection)
    : m_scenario(inspection.scenario), m_rules(inspection.rules), m_possible(inspection.possible)
{
    for (const Trigger& trigger : m_scenario.triggers) {
        const auto* logic = trigger.as<EventTrigger>();
        if (!logic || !trigger.enabled)
            continue;
        m_positions.insert(trigger.id, m_triggers.size());
        m_triggers.push_back({trigger.id, inspection.words.name(trigger.id), *logic,
                              usedEventsOf(*logic), usedActionsOf(*logic)});
        m_triggers.back().firesByEvents = m_possible.firesByEvents(trigger.id);
        m_triggers.back().canFire = m_possible.canFire(trigger.id);
    }
    link();
}

TriggerFacts* ScriptFacts::findTrigger(const TriggerId* id)
{
    return id && m_positions.contains(*id) ? &m_triggers[m_positions[*id]] : nullptr;
}

void ScriptFacts::link()
{
    for (const PlacedObject& object : m_scenario.objects) {
        if (TriggerFacts* trigger = findTrigger(std::get_if<TriggerId>(&object.trigger)))
            trigger->objects.push_back(&object);
    }
    for (const Team& team : m_scenario.teams) {
        if (TriggerFacts* trigger = findTrigger(std::get_if<TriggerId>(&team.trigger)))
            trigger->teams.push_back(&team);
    }
    for (const TriggerFacts& trigger : m_triggers) {
        for (const Clause& action : trigger.actions) {
            TriggerFacts* target = findTrigger(action.get<TriggerId>());
            if (target && hasTrait(action, WordTrait::ForcesTrigger))
                target->forcedBy.push_back(&trigger);
            else if (target && removesEventTrigger(action.word))
                target->destroyedBy.push_back(&trigger);
        }
    }
    forEachLiveClause(m_scenario, [&](const ElementRef& holder, const Clause& clause) {
        if (findTrigger(std::get_if<TriggerId>(&holder)))
            return;
        m_otherClauses.push_back(&clause);
        if (TriggerFacts* target = findTrigger(clause.get<TriggerId>())) {
            target->forcedByOtherKind |= hasTrait(clause, WordTrait::ForcesTrigger);
            target->destroyedByOtherKind |= removesEventTrigger(clause.word);
        }
    });
}

bool ScriptFacts::isUndone(const TriggerFacts& trigger, const Clause& event) const
{
    using enum WordTrait;
    if (const auto test = variableTestOf(event); test && test->wantsSet)
        return *test->wantsSet ? m_possible.canBeCleared(test->variable)
                               : m_possible.canBeSet(test->variable);
    // What it brings in ends "all destroyed".
    return hasTrait(event, AwaitsNoUnits)
           && (firstOf(trigger.actions, DeliversTeam) || firstOf(trigger.actions, GivesUnits)
               || firstOf(trigger.actions, MovesHero));
}

bool ScriptFacts::staysTrue(const TriggerFacts& trigger) const
{
    if (!trigger.is(Persistence::Persistent) || !trigger.firesByEvents)
        return false;
    const auto stays = [&](const Clause& event) {
        return isLasting(event) && m_possible.canHold(event) && !isUndone(trigger, event);
    };
    return trigger.is(EventMode::And) ? std::ranges::all_of(trigger.events, stays)
                                      : std::ranges::any_of(trigger.events, stays);
}

const TriggerFacts* ScriptFacts::targetOf(const Clause& action) const
{
    const auto* id = action.get<TriggerId>();
    return id && m_positions.contains(*id) ? &m_triggers[m_positions[*id]] : nullptr;
}

bool ScriptFacts::isReinforcement(const Team& team) const
{
    return m_possible.canRun(WordTrait::DeliversTeam, team.id);
}

bool ScriptFacts::isRecruited(const Team& team) const
{
    return team.max > 0 || m_possible.canRun(WordTrait::RecruitsTeam, team.id);
}

bool ScriptFacts::createsUnitsFreely() const
{
    return m_possible.hasUnknowns() || m_possible.canRun(WordTrait::GivesUnits);
}

bool ScriptFacts::endsMission(const TriggerFacts& trigger) const
{
    return std::ranges::any_of(trigger.actions, [&](const Clause& action) {
        return outcomeOf(action, m_possible.player()).has_value();
    });
}

bool ScriptFacts::isWaypoint(WaypointId waypoint) const
{
    const int limit = m_rules.limits.waypoints;
    return waypoint.value >= 0 && (limit == 0 || waypoint.value < limit);
}

EventTrigger& editLogic(Scenario& scenario, TriggerId id)
{
    return std::get<EventTrigger>(scenario.triggers.edit(id).body);
}

void offerFiringOnce(Problem& problem, TriggerId id)
{
    problem.offer(Tr::tr("Make it fire once"), [id](Scenario& fixed) {
        editLogic(fixed, id).persistence = Persistence::Volatile;
    });
}

Problem& softenUnless(bool canRun, Problem& problem)
{
    if (!canRun && problem.severity == Severity::Error) {
        problem.severity = Severity::Warning;
        problem.message = Tr::tr("%1 For now, nothing makes it run.").arg(problem.message);
    }
    return problem;
}

} // namespace sortie::event_checks
