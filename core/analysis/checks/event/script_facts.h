#pragma once

#include "core/analysis/checks/check.h"
#include "core/analysis/logic.h"
#include "core/analysis/prospects/event_logic.h"

#include <algorithm>
#include <set>

namespace sortie::event_checks {

using prospects::firstOf;
using prospects::isLasting;
using prospects::isMovementEvent;
using prospects::isObjectEvent;
using prospects::Slots;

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
    bool forcedByOtherKind = false; ///< By a trigger of another kind, or by a dialogue.
    bool destroyedByOtherKind = false;
    bool firesByEvents = false; ///< False only when no play can make its events true.
    bool canFire = false;       ///< By its events or by force.

    [[nodiscard]] bool is(Persistence wanted) const { return logic.persistence == wanted; }
    [[nodiscard]] bool is(EventMode wanted) const { return logic.mode == wanted; }
    [[nodiscard]] bool isForced() const { return !forcedBy.empty() || forcedByOtherKind; }
    [[nodiscard]] bool isOnObjects() const { return !objects.empty() || !teams.empty(); }
    [[nodiscard]] bool isOnCells() const { return !logic.cells.empty(); }

    /// A linked trigger runs only its first action when it is forced.
    [[nodiscard]] Slots forcedActions() const
    {
        return is(EventMode::Linked) ? actions.first(1) : actions;
    }
};

/// How the triggers and teams of a scenario hang together.
class ScriptFacts {
public:
    /// The inspection must outlive this.
    explicit ScriptFacts(const Inspection& inspection);
    ScriptFacts(const ScriptFacts&) = delete;
    ScriptFacts& operator=(const ScriptFacts&) = delete;

    [[nodiscard]] const std::vector<TriggerFacts>& triggers() const { return m_triggers; }

    /// The live clauses of dialogues, and of triggers of the other kinds.
    [[nodiscard]] const std::vector<const Clause*>& otherClauses() const { return m_otherClauses; }

    /// The enabled trigger that a Force or Destroy action names, or null.
    [[nodiscard]] const TriggerFacts* targetOf(const Clause& action) const;

    [[nodiscard]] bool isReinforcement(const Team& team) const;
    [[nodiscard]] bool isRecruited(const Team& team) const;

    /// Whether a house can come by units that neither the map nor a team lists.
    [[nodiscard]] bool createsUnitsFreely() const;

    /// Whether one of its actions wins or loses the mission.
    [[nodiscard]] bool endsMission(const TriggerFacts& trigger) const;

    /// Sortie's runtime survives the mistakes on which the 1996 game crashes.
    [[nodiscard]] bool mistakesCrash() const { return m_rules.has(Feature::FixedLists); }

    /// Whether the trigger, once it fires, goes on firing on every check.
    [[nodiscard]] bool staysTrue(const TriggerFacts& trigger) const;

    [[nodiscard]] bool isWaypoint(WaypointId waypoint) const;
    [[nodiscard]] bool isHouse(HouseId house) const { return m_rules.findHouse(house) != nullptr; }

private:
    TriggerFacts* findTrigger(const TriggerId* id);
    void link();
    [[nodiscard]] bool isUndone(const TriggerFacts& trigger, const Clause& event) const;

    const Scenario& m_scenario;
    const Rules& m_rules;
    const prospects::Possibilities& m_possible;
    std::vector<TriggerFacts> m_triggers;
    QHash<TriggerId, size_t> m_positions;
    std::vector<const Clause*> m_otherClauses;
};

/// The logic of a trigger, for a fix.
EventTrigger& editLogic(Scenario& scenario, TriggerId id);

void offerFiringOnce(Problem& problem, TriggerId id);

/// A crash in what can never run is only a warning, and says so.
Problem& softenUnless(bool canRun, Problem& problem);

} // namespace sortie::event_checks
