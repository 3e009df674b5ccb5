#include "core/analysis/checks/red_alert/script_facts.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/open_words.h"

namespace sortie::red_alert_checks {

bool isLasting(const Clause& event)
{
    using enum RaEvent;
    return isOneOf(event, Thieved, HouseDiscovered, Any, AllUnitsDestroyed, AllBuildingsDestroyed,
                   AllDestroyed, Credits, BuildingsLost, UnitsLost, NoFactories, CivilianEvacuated,
                   BuiltBuilding, BuiltVehicle, BuiltInfantry, BuiltAircraft, GlobalSet,
                   GlobalClear, FakesDestroyed, LowPower, BridgesDestroyed, BuildingExists)
           || (event.is(Elapsed) && event.number() == 0);
}

bool isObjectEvent(const Clause& event)
{
    using enum RaEvent;
    return isOneOf(event, Spied, Discovered, Attacked, Destroyed);
}

bool isMovementEvent(const Clause& event)
{
    using enum RaEvent;
    return isOneOf(event, EnteredBy, ZoneEntry, CrossesRow, CrossesColumn);
}

ScriptFacts::ScriptFacts(const Inspection& inspection)
    : m_scenario(inspection.scenario), m_rules(inspection.rules)
{
    for (const Trigger& trigger : m_scenario.triggers) {
        const auto* logic = trigger.as<EventTrigger>();
        if (!logic || !trigger.enabled)
            continue;
        m_positions.insert(trigger.id, m_triggers.size());
        m_triggers.push_back({trigger.id, inspection.words.name(trigger.id), *logic,
                              usedEventsOf(*logic), usedActionsOf(*logic)});
    }
    link();
    admitRegionTriggers();
    while (spread()) {
    }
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
            if (target && action.is(RaAction::ForceTrigger))
                target->forcedBy.push_back(&trigger);
            else if (target && action.is(RaAction::DestroyTrigger))
                target->destroyedBy.push_back(&trigger);
        }
    }
}

void ScriptFacts::admitRegionTriggers()
{
    for (const Trigger& trigger : m_scenario.triggers) {
        if (!trigger.enabled || trigger.kind() != TriggerKind::Region)
            continue;
        for (const Clause* clause : clausesOf(trigger)) {
            if (clause->enabled)
                m_regionClauses.push_back(*clause);
        }
    }
    for (const Clause& clause : m_regionClauses) {
        if (roleOf(clause.word) == Role::Action)
            admit(clause);
        if (TriggerFacts* target = findTrigger(clause.get<TriggerId>())) {
            target->forcedByRegionTrigger |= clause.is(RaAction::ForceTrigger);
            target->destroyedByRegionTrigger |= clause.is(RaAction::DestroyTrigger);
        }
    }
}

/// Notes that the action can run.
void ScriptFacts::admit(const Clause& action)
{
    const auto* word = std::get_if<RaAction>(&action.word);
    m_runnable.emplace(word ? *word : RaAction::None, &action);
    const auto* global = action.get<VariableId>();
    if (global && isOneOf(action, RaAction::SetGlobal, OpenAction::Change))
        m_settable.insert(*global);
    if (global && isOneOf(action, RaAction::ClearGlobal, OpenAction::Change))
        m_clearable.insert(*global);
}

/// One round of "what can happen now that this can". Answers whether it learned anything.
bool ScriptFacts::spread()
{
    const size_t known = m_runnable.size() + m_settable.size();
    for (TriggerFacts& trigger : m_triggers) {
        trigger.firesByEvents = trigger.firesByEvents || eventsCanFire(trigger);
        if (trigger.canFire)
            continue;
        trigger.canFire = trigger.firesByEvents || trigger.forcedByRegionTrigger
                          || std::ranges::any_of(trigger.forcedBy, &TriggerFacts::canFire);
        for (const Clause& action : trigger.canFire ? trigger.actions : Slots())
            admit(action);
    }
    for (const Team& team : m_scenario.teams) {
        for (const Clause& step : team.script) {
            if (step.is(RaStep::SetGlobal) && step.get<VariableId>() && canExist(team))
                m_settable.insert(*step.get<VariableId>());
        }
    }
    return m_runnable.size() + m_settable.size() > known;
}

bool ScriptFacts::canBeTrue(const TriggerFacts& trigger, const Clause& event) const
{
    using enum RaEvent;
    if (event.is(None) || (isMovementEvent(event) && !isHouse(houseNamedBy(event))))
        return false;
    if (event.is(GlobalSet)) {
        const auto* global = event.get<VariableId>();
        return !global || !isGlobal(*global) || canBeSet(*global);
    }
    if (event.is(TimerExpired))
        return timerCanRun();
    if (event.is(Elapsed))
        return event.number() >= 0;
    // Without a cell, zone entry is true for whatever moves outside the bounds.
    return event.is(ZoneEntry) || canHear(trigger, event);
}

bool ScriptFacts::eventsCanFire(const TriggerFacts& trigger) const
{
    const auto possible = [&](const Clause& event) { return canBeTrue(trigger, event); };
    if (trigger.logic.mode > EventMode::Linked)
        return false;
    if (trigger.is(EventMode::And))
        return !contradicts(trigger) && std::ranges::all_of(trigger.events, possible);
    return std::ranges::any_of(trigger.events, possible);
}

bool ScriptFacts::contradicts(const TriggerFacts& trigger)
{
    using enum RaEvent;
    if (!trigger.is(EventMode::And))
        return false;
    const auto& [first, second] = trigger.logic.events;
    return firstOf(trigger.events, None)
           || (isObjectEvent(first) && isObjectEvent(second) && first.word != second.word)
           || (firstOf(trigger.events, GlobalSet) && firstOf(trigger.events, GlobalClear)
               && first.arguments == second.arguments);
}

bool ScriptFacts::canHear(const TriggerFacts& trigger, const Clause& event)
{
    if (isObjectEvent(event))
        return trigger.isOnObjects() || joinsHouseList(trigger.logic);
    if (event.is(RaEvent::EnteredBy))
        return trigger.isOnObjects() || trigger.isOnCells();
    return !isMovementEvent(event) || trigger.isOnCells();
}

bool ScriptFacts::isUndone(const TriggerFacts& trigger, const Clause& event) const
{
    if (event.is(RaEvent::GlobalSet) || event.is(RaEvent::GlobalClear)) {
        const auto* global = event.get<VariableId>();
        return global
               && (event.is(RaEvent::GlobalSet) ? m_clearable.contains(*global)
                                                : canBeSet(*global));
    }
    // What it brings in ends "all destroyed".
    return isOneOf(event, RaEvent::AllUnitsDestroyed, RaEvent::AllDestroyed)
           && firstOf(trigger.actions, RaAction::Reinforce);
}

bool ScriptFacts::staysTrue(const TriggerFacts& trigger) const
{
    if (!trigger.is(Persistence::Persistent) || !trigger.firesByEvents)
        return false;
    const auto stays = [&](const Clause& event) {
        return isLasting(event) && canBeTrue(trigger, event) && !isUndone(trigger, event);
    };
    return trigger.is(EventMode::And) ? std::ranges::all_of(trigger.events, stays)
                                      : std::ranges::any_of(trigger.events, stays);
}

const TriggerFacts* ScriptFacts::targetOf(const Clause& action) const
{
    const auto* id = action.get<TriggerId>();
    return id && m_positions.contains(*id) ? &m_triggers[m_positions[*id]] : nullptr;
}

bool ScriptFacts::canRun(RaAction action) const
{
    return m_runnable.contains(action);
}

bool ScriptFacts::canRun(RaAction action, const Argument& argument) const
{
    const auto [first, last] = m_runnable.equal_range(action);
    return std::any_of(first, last, [&](const auto& entry) {
        return !entry.second->arguments.empty() && entry.second->arguments.front() == argument;
    });
}

bool ScriptFacts::timerCanRun() const
{
    using enum RaAction;
    return m_scenario.settings.timerInherit || canRun(SetTimer) || canRun(StartTimer)
           || canRun(ExtendTimer) || canRun(ShortenTimer);
}

bool ScriptFacts::isReinforcement(const Team& team) const
{
    return canRun(RaAction::Reinforce, team.id);
}

bool ScriptFacts::isRecruited(const Team& team) const
{
    return team.max > 0 || canRun(RaAction::CreateTeam, team.id);
}

bool ScriptFacts::canExist(const Team& team) const
{
    return isRecruited(team) || isReinforcement(team);
}

bool ScriptFacts::isGlobal(VariableId global) const
{
    return global.value >= 0 && global.value < m_rules.limits.variables;
}

bool ScriptFacts::isWaypoint(WaypointId waypoint) const
{
    return waypoint.value >= 0 && waypoint.value < m_rules.limits.waypoints;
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

} // namespace sortie::red_alert_checks
