#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/rules/vocabulary/region_words.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule polledObjectEvent{
    "trigger.object-event-polled", Severity::Warning, Tr::mark("Object event that is always true"),
    Tr::mark("Beside an event about a house, Spied, Discovered, Attacked and Destroyed count as "
             "true on every frame. Use two triggers and a global.")};
constexpr CheckRule contradiction{
    "trigger.contradiction", Severity::Warning, Tr::mark("Events that exclude each other"),
    Tr::mark("“And” needs both events on the same check. An empty event is never true, and an "
             "object reports one thing at a time.")};
constexpr CheckRule unattached{
    "trigger.unattached", Severity::Warning, Tr::mark("Not attached to anything that fits"),
    Tr::mark("Object events need an object or a team. Lines and zones need a cell. Entered takes "
             "either.")};
constexpr CheckRule timerAfterGlobal{
    "trigger.time-after-global", Severity::Warning, Tr::mark("Time that a global does not restart"),
    Tr::mark("A global restarts the time only when the time is the first event and the global "
             "the second.")};
constexpr CheckRule timeFromStart{
    "trigger.time-from-start", Severity::Note, Tr::mark("Time counted from the start"),
    Tr::mark("The time runs from the start of the mission, whenever the other event comes. For a "
             "delay, let one trigger set a global and a second wait for a time and that global.")};
constexpr CheckRule everyFrame{
    "trigger.fires-every-frame", Severity::Warning, Tr::mark("Fires on every frame"),
    Tr::mark("A repeating trigger fires for as long as its events hold. Reinforcements then fill "
             "the map in seconds.")};
constexpr CheckRule oddCount{
    "trigger.odd-count", Severity::Warning, Tr::mark("Counting that may never end"),
    Tr::mark("A trigger that waits for all its attachments counts one for each check that "
             "succeeds. That suits placed objects, with one event.")};
constexpr CheckRule firstDeath{
    "trigger.first-death", Severity::Note, Tr::mark("Fires on the first death"),
    Tr::mark("A trigger that fires once does so when any of its objects is destroyed.")};
constexpr CheckRule linkedOnce{
    "trigger.linked-once", Severity::Warning, Tr::mark("Only one half can run"),
    Tr::mark("A linked trigger that fires once is spent by whichever event comes first.")};
constexpr CheckRule ignoredSlot{
    "trigger.slot-ignored", Severity::Note, Tr::mark("Second event or action switched off"),
    Tr::mark("The slot is filled in, but the trigger's mode leaves it out.")};

/// Looks at how the parts of one trigger fit together.
struct ShapeCheck {
    Inspection& in;
    const ScriptFacts& facts;
    const TriggerFacts& trigger;

    Problem& report(const CheckRule& rule, const QString& message) const
    {
        return in.report(rule, trigger.id, message.arg(trigger.name));
    }

    Problem& report(const CheckRule& rule, const QString& message, const Clause& clause) const
    {
        return in.report(rule, trigger.id, message.arg(trigger.name, in.words.clause(clause)));
    }

    void checkEventsCanCome() const
    {
        if (in.possible.contradicts(trigger.logic) && !trigger.isForced()) {
            report(contradiction,
                   Tr::tr("Trigger %1 never fires, as its two events are never true together."));
        }
        for (const Clause& event : trigger.events) {
            if (isObjectEvent(event) && joinsHouseList(trigger.logic)) {
                report(polledObjectEvent,
                       Tr::tr("Trigger %1 takes “%2” as always true, because its other event is "
                              "about a house."),
                       event);
            } else if (!prospects::canHear(trigger.logic, event, trigger.isOnObjects())
                       && !trigger.isForced()) {
                report(unattached,
                       isObjectEvent(event)
                           ? Tr::tr("Trigger %1 is on no object or team, so “%2” never comes.")
                           : Tr::tr("Trigger %1 is on no cell, so “%2” never comes."),
                       event);
            }
        }
    }

    void checkTimes() const
    {
        const Clause* time = firstOf(trigger.events, EventCondition::Elapsed);
        if (!trigger.is(EventMode::And) || !time || time->number() <= 0)
            return;
        const bool timeIsFirst = time == trigger.events.data();
        const Clause& other = trigger.events[timeIsFirst ? 1 : 0];
        if (!timeIsFirst && stateAskedBy(other).has_value()) {
            report(timerAfterGlobal,
                   Tr::tr("Trigger %1 counts its time from the start, not from when %2."), other)
                .offer(Tr::tr("Swap the two events"), [id = trigger.id](Scenario& fixed) {
                    auto& events = editLogic(fixed, id).events;
                    std::swap(events[0], events[1]);
                });
        } else if (isMovementEvent(other)) {
            report(timeFromStart,
                   Tr::tr("Trigger %1 counts its time from the start, not from when %2."), other);
        } else if (isObjectEvent(other)) {
            report(
                timeFromStart,
                Tr::tr("Trigger %1 counts its time from the start, and forgets “%2” until then."),
                other);
        }
    }

    void checkRepeats() const
    {
        if (facts.staysTrue(trigger) && trigger.destroyedBy.empty() && !trigger.destroyedByOtherKind
            && !facts.endsMission(trigger)) {
            offerFiringOnce(
                report(everyFrame,
                       Tr::tr("Trigger %1 repeats, and nothing ends what it waits for, so "
                              "it fires on every frame.")),
                trigger.id);
        }
        if (!trigger.is(Persistence::Volatile))
            return;
        if (trigger.is(EventMode::Linked)) {
            report(linkedOnce, Tr::tr("Trigger %1 is spent by its first half to fire, so the other "
                                      "half never runs."));
        }
        if (firstOf(trigger.events, EventCondition::Destroyed) && trigger.objects.size() > 1
            && std::ranges::count(trigger.actions, Topic::Lose, topicOf) == 0
            && !firstOf(trigger.actions, EventAction::DestroyAttached)) {
            report(firstDeath, Tr::tr("Trigger %1 fires when the first of its objects is "
                                      "destroyed, not the last."))
                .offer(Tr::tr("Wait for all of them"), [id = trigger.id](Scenario& fixed) {
                    editLogic(fixed, id).persistence = Persistence::SemiPersistent;
                });
        }
    }

    void checkCounting() const
    {
        if (!trigger.is(Persistence::SemiPersistent))
            return;
        const size_t attachments = trigger.objects.size() + trigger.logic.cells.size();
        if (trigger.isOnCells() && attachments > 1) {
            offerFiringOnce(
                report(oddCount, Tr::tr("Trigger %1 counts its cells one by one, and a unit that "
                                        "steps on one loses its own trigger.")),
                trigger.id);
        } else if (trigger.is(EventMode::And) && (attachments > 1 || !trigger.teams.empty())) {
            report(oddCount, Tr::tr("Trigger %1 counts an object only while both events hold, and "
                                    "never fires once it has missed one."));
        } else if (!trigger.teams.empty()) {
            report(oddCount, Tr::tr("Trigger %1 never fires for a team whose last member leaves "
                                    "it alive."))
                .severity = Severity::Note;
        }
    }

    void checkIgnoredSlots() const
    {
        const Clause& event = trigger.logic.events[1];
        if (trigger.events.size() == 1 && !event.is(EventCondition::None)) {
            report(ignoredSlot, Tr::tr("Trigger %1 does not wait for its second event, “%2”."),
                   event)
                .offer(Tr::tr("Clear the second event"), [id = trigger.id](Scenario& fixed) {
                    editLogic(fixed, id).events[1] = {EventCondition::None};
                });
        }
        const Clause& action = trigger.logic.actions[1];
        if (trigger.actions.size() == 1 && !action.is(EventAction::None)) {
            report(ignoredSlot, Tr::tr("Trigger %1 does not run its second action, “%2”."), action)
                .offer(Tr::tr("Run both actions"), [id = trigger.id](Scenario& fixed) {
                    editLogic(fixed, id).bothActions = true;
                });
        }
    }
};

void checkShapes(Inspection& in)
{
    const ScriptFacts facts(in);
    for (const TriggerFacts& trigger : facts.triggers()) {
        const ShapeCheck check{in, facts, trigger};
        check.checkEventsCanCome();
        check.checkTimes();
        check.checkRepeats();
        check.checkCounting();
        check.checkIgnoredSlots();
    }
}

} // namespace

CheckGroup triggerChecks()
{
    return {Tr::mark("Event triggers and teams: how a trigger is put together"),
            {Feature::EventTriggers},
            {polledObjectEvent, contradiction, unattached, timerAfterGlobal, timeFromStart,
             everyFrame, oddCount, firstDeath, linkedOnce, ignoredSlot},
            checkShapes};
}

} // namespace sortie::event_checks
