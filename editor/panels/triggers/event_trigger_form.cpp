#include "core/edit/triggers.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/triggers/trigger_pages.h"

#include <algorithm>

namespace sortie {
namespace {

std::vector<Alternative<Persistence>> persistenceAlternatives()
{
    return {
        {Persistence::Volatile, Tr::tr("Once"),
         Tr::tr("Fires the first time that its events are true, and is then gone from every cell "
                "and object. Other editors call this temporary or volatile.")},
        {Persistence::SemiPersistent, Tr::tr("Once, after all"),
         Tr::tr("Fires when the event has happened to every tagged object and cell, such as when "
                "the last of them is destroyed. Other editors call this semi-persistent.")},
        {Persistence::Persistent, Tr::tr("Every time"),
         Tr::tr("Fires whenever its events are true, and starts its elapsed time again. With an "
                "event that stays true, that is every frame. Other editors call this persistent.")},
    };
}

std::vector<Alternative<EventMode>> eventModeAlternatives()
{
    return {
        {EventMode::FirstOnly, Tr::tr("No second event"), Tr::tr("Only the first event counts.")},
        {EventMode::And, Tr::tr("And"),
         Tr::tr("Fires when both events are true at the same moment.")},
        {EventMode::Or, Tr::tr("Or"), Tr::tr("Fires when either event is true.")},
        {EventMode::Linked, Tr::tr("Linked"),
         Tr::tr("The first event runs the first action, and the second event the second. Unless it "
                "repeats, whichever comes first spends the trigger.")},
    };
}

/// The second action runs exactly when it is not "No action", so it needs no switch of its own.
Binding<Clause> secondActionOf(const Rows<EventTrigger>& triggers)
{
    return triggers.bind(
        [](const EventTrigger& trigger) {
            return trigger.actionsInUse() == 2 ? trigger.actions[1] : Clause{EventAction::None};
        },
        [](EventTrigger& trigger, const Clause& action) {
            trigger.actions[1] = action;
            trigger.bothActions = !action.is(EventAction::None);
        });
}

QString attachmentsText(const Document& document)
{
    const Scenario& scenario = document.scenario();
    const TriggerId id = document.selected<TriggerId>().at(0);
    const auto objects = std::ranges::count_if(scenario.objects, [id](const PlacedObject& object) {
        return refersTo(object.trigger, id);
    });
    return Tr::tr("Tagged cells: %1. Tagged objects: %2.")
        .arg(scenario.triggers[id].as<EventTrigger>()->cells.size())
        .arg(objects);
}

/// One more than the slots hold, which turns them into a list.
Binding<Clause> thirdOf(const Rows<EventTrigger>& triggers, Clauses EventTrigger::*more,
                        const Word& blank)
{
    return triggers.bind([blank](const EventTrigger&) { return Clause{blank}; },
                         [=](EventTrigger& trigger, const Clause& clause) {
                             if (clause.word != blank)
                                 (trigger.*more).push_back(clause);
                         });
}

void addEvents(Form& form, const Rows<EventTrigger>& triggers)
{
    const auto fitsObjective = [triggers](const Entry& entry) {
        return entry.facts.heard == Heard::Never
               || std::ranges::none_of(triggers.read(), [](const EventTrigger* trigger) {
                      return trigger->objective.has_value();
                  });
    };
    const ClausePlace place{TriggerKind::Event, Role::Condition, fitsObjective};
    const Binding<EventMode> mode = triggers.bind(&EventTrigger::mode);
    const auto isLong = [triggers] {
        return std::ranges::any_of(
            triggers.read(), [](const EventTrigger* each) { return !each->moreEvents.empty(); });
    };
    const Binding<Clause> second =
        triggers.bind([](auto& trigger) -> auto& { return trigger.events[1]; });

    Form& pair = form.addGroup(std::not_fn(isLong));
    pair.addClause(Tr::tr("Event 1"),
                   triggers.bind([](auto& trigger) -> auto& { return trigger.events[0]; }), place);
    pair.addChoice(Tr::tr("Combine"), mode, eventModeAlternatives());
    pair.showWhen(pair.addClause(Tr::tr("Event 2"), second, place),
                  [mode] { return mode.get() != EventMode::FirstOnly; });
    pair.showWhen(pair.addClause(Tr::tr("Event 3"),
                                 thirdOf(triggers, &EventTrigger::moreEvents, EventCondition::None),
                                 place),
                  [mode, second, can = form.gameHas(Feature::Design)] {
                      return can() && (mode.get() == EventMode::And || mode.get() == EventMode::Or)
                             && second.get() != Clause{EventCondition::None};
                  });

    Form& list = form.addGroup(isLong);
    list.addChoice(Tr::tr("Needs"), mode,
                   {{EventMode::And, Tr::tr("All of these"),
                     Tr::tr("Each event is remembered once it has come. Globals must hold when it "
                            "fires.")},
                    {EventMode::Or, Tr::tr("Any of these")}});
    list.addClauses(
        Tr::tr("Events"),
        triggers.bind(&EventTrigger::allEvents,
                      [](EventTrigger& trigger, const Clauses& all) { trigger.setEvents(all); }),
        place);
}

void addActions(Form& form, const Rows<EventTrigger>& triggers)
{
    const ClausePlace place{TriggerKind::Event, Role::Action};
    const auto isLong = [triggers] {
        return std::ranges::any_of(
            triggers.read(), [](const EventTrigger* each) { return !each->moreActions.empty(); });
    };
    Form& pair = form.addGroup(std::not_fn(isLong));
    pair.addClause(Tr::tr("Action 1"),
                   triggers.bind([](auto& trigger) -> auto& { return trigger.actions[0]; }), place);
    pair.addClause(Tr::tr("Action 2"), secondActionOf(triggers), place);
    pair.showWhen(
        pair.addClause(Tr::tr("Action 3"),
                       thirdOf(triggers, &EventTrigger::moreActions, EventAction::None), place),
        [triggers, can = form.gameHas(Feature::Design)] {
            return can() && std::ranges::all_of(triggers.read(), [](const EventTrigger* each) {
                       return each->bothActions && each->mode != EventMode::Linked;
                   });
        });
    form.addGroup(isLong).addClauses(
        Tr::tr("Actions"),
        triggers.bind(&EventTrigger::allActions,
                      [](EventTrigger& trigger, const Clauses& all) { trigger.setActions(all); }),
        place);
}

void addEventTriggerFields(Form& form)
{
    const Rows<EventTrigger> triggers = selectedBodies<EventTrigger>(form.workbench());
    const Rows<Objective> objectives = triggers.parts(
        [](auto& trigger) { return trigger.objective ? &*trigger.objective : nullptr; });
    const auto areObjectives = [=] { return objectives.read().size() == triggers.read().size(); };
    const auto addHeading = [&](const QString& ofTrigger, const QString& ofObjective) {
        form.showWhen(form.addHeading(ofTrigger), std::not_fn(areObjectives));
        form.showWhen(form.addHeading(ofObjective), areObjectives);
    };

    Form& plain = form.addGroup(std::not_fn(areObjectives));
    plain.addArgument({"", Tr::mark("Owner"), ParameterKind::House},
                      asArgument(triggers.bind(&EventTrigger::owner)));
    plain.addChoice(Tr::tr("Repeat"), triggers.bind(&EventTrigger::persistence),
                    persistenceAlternatives());
    addObjectiveFields(form.addGroup(areObjectives), objectives);

    addHeading(Tr::tr("When"), Tr::tr("Appears at the start, or when"));
    addEvents(form, triggers);
    addHeading(Tr::tr("Do"), Tr::tr("On success"));
    addActions(form, triggers);
    addFailureFields(form.addGroup(areObjectives), objectives);

    Form& map = form.addGroup([triggers] { return triggers.only() != nullptr; });
    map.addHeading(Tr::tr("On the map"));
    map.addHint([&form] { return attachmentsText(form.document()); });
    map.addButtons({{Tr::tr("Tag Cells and Objects"), "trigger",
                     [&form] { form.workbench().chooseTool("tag"); }}});
}

} // namespace

void installEventTriggers(MapWorkbench& workbench, EditorExtensions& extensions)
{
    const auto owner = [](const Document& document, const Trigger& trigger) {
        return Sentences(document.scenario(), document.rules())
            .name(trigger.as<EventTrigger>()->owner);
    };
    addTriggerKind(workbench, extensions,
                   {.kind = TriggerKind::Event,
                    .actionId = "trigger.new-event",
                    .actionTitle = Tr::tr("New Event Trigger"),
                    .games = Feature::EventTriggers,
                    .make = blankEventTrigger,
                    .addFields = addEventTriggerFields,
                    .owner = owner});
}

} // namespace sortie
