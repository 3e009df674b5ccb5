#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/model/references.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule unusedTrigger{
    "trigger.unused", Severity::Note, Tr::mark("Trigger without an event"),
    Tr::mark("It fires only when another trigger forces it, and none does.")};
constexpr CheckRule unusedTeam{
    "team.unused", Severity::Note, Tr::mark("Unused team"),
    Tr::mark("No trigger names it, and with a maximum of 0 its house never creates it.")};
constexpr CheckRule unusedWaypoint{"waypoint.unused", Severity::Note, Tr::mark("Unused waypoint"),
                                   Tr::mark("No trigger or team names it.")};
constexpr CheckRule unusedGlobal{"global.unused", Severity::Note, Tr::mark("Unused global"),
                                 Tr::mark("No event tests it, and globals do not carry over."),
                                 Feature::FixedLists};

void reportUnused(Inspection& in, const CheckRule& rule, const ElementRef& element,
                  const QString& message)
{
    in.report(rule, element, message.arg(in.words.name(element)))
        .offer(Tr::tr("Delete it"),
               [element](Scenario& fixed) { removeElements(fixed, {element}); });
}

void checkGlobalsAreRead(Inspection& in, const ScriptFacts& facts)
{
    std::map<VariableId, ElementRef> writers;
    const auto note = [&](Slots clauses, const ElementRef& writer) {
        for (const Clause& clause : clauses) {
            if (const auto* global = clause.get<VariableId>())
                writers.emplace(*global, writer);
        }
    };
    for (const TriggerFacts& trigger : facts.triggers())
        note(trigger.actions, trigger.id);
    for (const Team& team : in.scenario.teams)
        note(team.script, team.id);
    for (const Variable& global : in.scenario.variables)
        writers.emplace(global.id, global.id);
    // A global in a slot that is switched off still restarts the time beside it.
    for (const TriggerFacts& trigger : facts.triggers()) {
        for (const Clause& event : trigger.logic.events) {
            if (const auto* global = event.get<VariableId>())
                writers.erase(*global);
        }
    }
    for (const Clause* clause : facts.otherClauses()) {
        const auto* global = clause->get<VariableId>();
        if (global && roleOf(clause->word) == Role::Condition)
            writers.erase(*global);
    }
    for (const auto& [global, writer] : writers) {
        if (in.possible.hasVariable(global))
            in.report(unusedGlobal, writer,
                      Tr::tr("Nothing waits for %1.").arg(in.words.name(global)));
    }
}

void checkUnused(Inspection& in)
{
    const ScriptFacts facts(in);
    std::set<ElementRef> used;
    for (const Reference& reference : referencesIn(in.scenario))
        used.insert(reference.target);

    for (const TriggerFacts& trigger : facts.triggers()) {
        const auto isBlank = [](const Clause& event) { return event.is(EventCondition::None); };
        if (std::ranges::all_of(trigger.events, isBlank) && !trigger.isForced()
            && !blocksWin(trigger.logic)) {
            reportUnused(in, unusedTrigger, trigger.id,
                         Tr::tr("Trigger %1 has no event and is never forced, so it never fires."));
        }
    }
    for (const Team& team : in.scenario.teams) {
        if (team.max == 0 && !used.contains(team.id))
            reportUnused(in, unusedTeam, team.id, Tr::tr("Nothing creates team %1."));
    }
    for (const Waypoint& waypoint : in.scenario.waypoints) {
        const bool isStart =
            in.scenario.settings.multiplayer && waypoint.id.value < startWaypointCount;
        if (!isStart && waypoint.id < homeWaypoint && !used.contains(waypoint.id))
            reportUnused(in, unusedWaypoint, waypoint.id, Tr::tr("Nothing uses %1."));
    }
    checkGlobalsAreRead(in, facts);
}

} // namespace

CheckGroup unusedChecks()
{
    return {Tr::mark("Event triggers and teams: unused parts"),
            {Feature::EventTriggers},
            {unusedTrigger, unusedTeam, unusedWaypoint, unusedGlobal},
            checkUnused,
            20};
}

} // namespace sortie::event_checks
