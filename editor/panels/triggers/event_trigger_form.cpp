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

void addEventTriggerFields(Form& form)
{
    const Rows<EventTrigger> triggers = selectedBodies<EventTrigger>(form.workbench());
    const ClausePlace event{TriggerKind::Event, Role::Condition};
    const ClausePlace action{TriggerKind::Event, Role::Action};
    const Binding<EventMode> mode = triggers.bind(&EventTrigger::mode);

    form.addArgument({"", Tr::mark("Owner"), ParameterKind::House},
                     asArgument(triggers.bind(&EventTrigger::owner)));
    form.addChoice(Tr::tr("Repeat"), triggers.bind(&EventTrigger::persistence),
                   persistenceAlternatives());

    form.addHeading(Tr::tr("When"));
    form.addClause(Tr::tr("Event 1"),
                   triggers.bind([](auto& trigger) -> auto& { return trigger.events[0]; }), event);
    form.addChoice(Tr::tr("Combine"), mode, eventModeAlternatives());
    form.showWhen(form.addClause(Tr::tr("Event 2"), triggers.bind([](auto& trigger) -> auto& {
        return trigger.events[1];
    }),
                                 event),
                  [mode] { return mode.get() != EventMode::FirstOnly; });

    form.addHeading(Tr::tr("Do"));
    form.addClause(Tr::tr("Action 1"),
                   triggers.bind([](auto& trigger) -> auto& { return trigger.actions[0]; }),
                   action);
    form.addClause(Tr::tr("Action 2"), secondActionOf(triggers), action);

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
