#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule onPlayer{
    "action.on-player", Severity::Warning, Tr::mark("Computer behaviour for the player"),
    Tr::mark("Production, autocreate, fire sale and hunt are meant for computer houses.")};
constexpr CheckRule killsVisitor{
    "action.kills-visitor", Severity::Warning, Tr::mark("Destroys whoever enters"),
    Tr::mark("Destroy Attached also kills the unit that set the trigger off.")};
constexpr CheckRule destroyFails{
    "action.destroy-repeats", Severity::Warning, Tr::mark("Destroy Attached that never finishes"),
    Tr::mark("Without an object that set it off, the action does its work but reports failure, so "
             "the trigger is not spent. A second action, even an empty one, succeeds for it.")};
constexpr CheckRule sparesShips{"action.ships-survive", Severity::Warning,
                                Tr::mark("Ships that Destroy Attached spares"),
                                Tr::mark("The action passes over ships that carry the trigger.")};
constexpr CheckRule timerAtZero{
    "timer.not-set", Severity::Warning, Tr::mark("Timer started at zero"),
    Tr::mark("Starting or shortening a timer that was never set makes it expire at once.")};
constexpr CheckRule noEffect{
    "action.no-effect", Severity::Note, Tr::mark("Action without effect"),
    Tr::mark("The game does nothing with action 14 or Preferred Target, nor with an Allow Win "
             "that the player does not own.")};
constexpr CheckRule reinforcementLoop{
    "action.reinforcement-loop", Severity::Warning, Tr::mark("Reinforcement that calls itself"),
    Tr::mark("Every team gets a fresh copy of the trigger that it carries, so the deliveries "
             "never end unless that trigger is destroyed in time.")};

/// Looks at what one action does.
struct ActionCheck {
    Inspection& in;
    const ScriptFacts& facts;
    const TriggerFacts& trigger;
    const Clause& action;

    Problem& report(const CheckRule& rule, const QString& message) const
    {
        return in.report(rule, trigger.id, message.arg(trigger.name, in.words.clause(action)));
    }

    void checkDestroyAttached() const
    {
        if (std::ranges::any_of(trigger.events, isMovementEvent) && trigger.isOnCells())
            report(killsVisitor, Tr::tr("Trigger %1 kills the unit that comes by, with “%2”."));

        const auto isPolled = [](const Clause& event) {
            return !isObjectEvent(event) && !isMovementEvent(event)
                   && !hasTrait(event, WordTrait::NeverHolds);
        };
        const bool firesFromList = trigger.is(EventMode::And)
                                       ? std::ranges::none_of(trigger.events, isObjectEvent)
                                             && std::ranges::any_of(trigger.events, isPolled)
                                       : std::ranges::any_of(trigger.events, isPolled);
        const bool hasPartner = trigger.actions.size() > 1 && !trigger.is(EventMode::Linked)
                                && trigger.actions[0].word != trigger.actions[1].word;
        if ((firesFromList || trigger.isForced()) && !hasPartner) {
            Problem& problem = report(destroyFails, Tr::tr("Trigger %1 is never spent, as “%2” "
                                                           "fails when no object set it off."));
            problem.severity = firesFromList ? Severity::Warning : Severity::Note;
            if (trigger.actions.size() == 1) {
                problem.offer(Tr::tr("Add an empty second action"),
                              [id = trigger.id](Scenario& fixed) {
                                  EventTrigger& logic = editLogic(fixed, id);
                                  logic.actions[1] = {EventAction::None};
                                  logic.bothActions = true;
                              });
            }
        }

        const auto isShip = [&](const PlacedObject* object) {
            const ObjectType* type = in.rules.findType(object->type);
            return type && type->kind == ObjectKind::Ship;
        };
        if (std::ranges::any_of(trigger.objects, isShip))
            report(sparesShips, Tr::tr("The ships that carry trigger %1 survive “%2”."));
    }

    void run() const
    {
        using enum WordTrait;
        const MissionSettings& settings = in.scenario.settings;
        const auto carriesThis = [&](const Team* team) {
            return action.get<TeamId>() && team->id == *action.get<TeamId>();
        };
        if (hasTrait(action, TakesOverHouse)) {
            if (houseNamedBy(action) == settings.player && !settings.multiplayer)
                report(onPlayer, Tr::tr("Trigger %1 takes over the player's forces with “%2”."));
        } else if (action.is(EventAction::DestroyAttached)) {
            checkDestroyAttached();
        } else if (startsTimer(action.word) && !hasTrait(action, GivesTime)) {
            if (!settings.timerInherit && !in.possible.canRun(GivesTime))
                report(timerAtZero, Tr::tr("Trigger %1 makes the timer expire at once with “%2”, "
                                           "as nothing sets it."));
        } else if (hasTrait(action, IsIgnored)) {
            report(noEffect, Tr::tr("Trigger %1 has “%2”, which the game ignores."));
        } else if (action.is(EventAction::AllowWin)) {
            if (trigger.logic.owner != settings.player && facts.isHouse(trigger.logic.owner))
                report(noEffect,
                       Tr::tr("Trigger %1 is not the player's, so “%2” holds nothing back."));
        } else if (hasTrait(action, DeliversTeam)
                   && std::ranges::any_of(trigger.teams, carriesThis)) {
            report(reinforcementLoop, Tr::tr("Trigger %1 loops with “%2”: that team carries the "
                                             "trigger, so each delivery can call another."));
        }
    }
};

void checkActions(Inspection& in)
{
    const ScriptFacts facts(in);
    for (const TriggerFacts& trigger : facts.triggers()) {
        for (const Clause& action : trigger.actions)
            ActionCheck{in, facts, trigger, action}.run();
    }
}

} // namespace

CheckGroup actionChecks()
{
    return {Tr::mark("Event triggers and teams: actions"),
            {Feature::EventTriggers},
            {onPlayer, killsVisitor, destroyFails, sparesShips, timerAtZero, noEffect,
             reinforcementLoop},
            checkActions};
}

} // namespace sortie::event_checks
