#pragma once

#include "core/analysis/checks/check.h"
#include "core/analysis/logic.h"
#include "core/triggers/event/lists.h"

#include <algorithm>
#include <set>

namespace sortie::red_alert_checks {

using Slots = std::span<const Clause>;

template <class... Words>
bool isOneOf(const Clause& clause, Words... words)
{
    return (clause.is(words) || ...);
}

/// The first of the slots that holds one of these words, or null.
template <class... Words>
const Clause* firstOf(Slots clauses, Words... words)
{
    const auto found = std::ranges::find_if(
        clauses, [&](const Clause& clause) { return isOneOf(clause, words...); });
    return found == clauses.end() ? nullptr : &*found;
}

/// Spied, Discovered, Attacked and Destroyed, which are true for one check only.
bool isObjectEvent(const Clause& event);
/// Entered, zone entry and the two lines.
bool isMovementEvent(const Clause& event);

/// Whether the event, once true, is true on every later check unless something undoes it.
bool isLasting(const Clause& event);

/// An enabled event trigger, with the slots that are in use and all that leads to it.
struct TriggerFacts {
    TriggerId id;
    QString name;
    const EventTrigger& logic;
    Slots events;
    Slots actions;
    std::vector<const PlacedObject*> objects{};
    std::vector<const Team*> teams{};
    std::vector<const TriggerFacts*> forcedBy{};
    std::vector<const TriggerFacts*> destroyedBy{};
    bool forcedByRegionTrigger = false;
    bool destroyedByRegionTrigger = false;
    bool firesByEvents = false; ///< False only when no play can make its events true.
    bool canFire = false;       ///< By its events or by force.

    [[nodiscard]] bool is(Persistence wanted) const { return logic.persistence == wanted; }
    [[nodiscard]] bool is(EventMode wanted) const { return logic.mode == wanted; }
    [[nodiscard]] bool isForced() const { return !forcedBy.empty() || forcedByRegionTrigger; }
    [[nodiscard]] bool isOnObjects() const { return !objects.empty() || !teams.empty(); }
    [[nodiscard]] bool isOnCells() const { return !logic.cells.empty(); }

    /// A linked trigger runs only its first action when it is forced.
    [[nodiscard]] Slots forcedActions() const
    {
        return is(EventMode::Linked) ? actions.first(1) : actions;
    }
};

/// How the triggers and teams of a scenario hang together, and what of it can ever happen.
class ScriptFacts {
public:
    explicit ScriptFacts(const Inspection& inspection);
    ScriptFacts(const ScriptFacts&) = delete;
    ScriptFacts& operator=(const ScriptFacts&) = delete;

    [[nodiscard]] const std::vector<TriggerFacts>& triggers() const { return m_triggers; }

    /// The enabled clauses of the enabled region triggers, any of which is taken to run.
    [[nodiscard]] const Clauses& regionClauses() const { return m_regionClauses; }

    /// The enabled trigger that a Force or Destroy action names, or null.
    [[nodiscard]] const TriggerFacts* targetOf(const Clause& action) const;

    /// Whether a trigger that can fire has this action, for that argument if one is given.
    [[nodiscard]] bool canRun(RaAction action) const;
    [[nodiscard]] bool canRun(RaAction action, const Argument& argument) const;
    [[nodiscard]] bool timerCanRun() const;

    [[nodiscard]] bool isReinforcement(const Team& team) const;
    [[nodiscard]] bool isRecruited(const Team& team) const;
    [[nodiscard]] bool canExist(const Team& team) const;

    /// Whether its events can never be true on the same check.
    [[nodiscard]] static bool contradicts(const TriggerFacts& trigger);
    /// Whether anything that the trigger is attached to can send what this event waits for.
    [[nodiscard]] static bool canHear(const TriggerFacts& trigger, const Clause& event);

    /// Whether the trigger, once it fires, goes on firing on every check.
    [[nodiscard]] bool staysTrue(const TriggerFacts& trigger) const;

    [[nodiscard]] bool canBeSet(VariableId global) const { return m_settable.contains(global); }
    [[nodiscard]] bool isGlobal(VariableId global) const;
    [[nodiscard]] bool isWaypoint(WaypointId waypoint) const;
    [[nodiscard]] bool isHouse(HouseId house) const { return m_rules.findHouse(house) != nullptr; }

private:
    TriggerFacts* findTrigger(const TriggerId* id);
    void link();
    void admitRegionTriggers();
    void admit(const Clause& action);
    bool spread();
    [[nodiscard]] bool canBeTrue(const TriggerFacts& trigger, const Clause& event) const;
    [[nodiscard]] bool eventsCanFire(const TriggerFacts& trigger) const;
    [[nodiscard]] bool isUndone(const TriggerFacts& trigger, const Clause& event) const;

    const Scenario& m_scenario;
    const Rules& m_rules;
    std::vector<TriggerFacts> m_triggers;
    QHash<TriggerId, size_t> m_positions;
    Clauses m_regionClauses;
    std::multimap<RaAction, const Clause*> m_runnable;
    std::set<VariableId> m_settable;
    std::set<VariableId> m_clearable;
};

/// The logic of a trigger, for a fix.
EventTrigger& editLogic(Scenario& scenario, TriggerId id);

void offerFiringOnce(Problem& problem, TriggerId id);

/// A crash in what can never run is only a warning, and says so.
Problem& softenUnless(bool canRun, Problem& problem);

} // namespace sortie::red_alert_checks
