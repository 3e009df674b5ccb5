#include "core/rules/design/variants.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/common_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/triggers/trigger_pages.h"

#include <algorithm>

namespace sortie {
namespace {

void addKindFields(Form& form, const Rows<Trigger>& triggers, const TriggerKindSpec& spec)
{
    Form& group = form.addGroup([triggers, kind = spec.kind] {
        return std::ranges::all_of(
            triggers.read(), [kind](const Trigger* trigger) { return trigger->kind() == kind; });
    });
    spec.addFields(group);
}

void addDifficultyFields(Form& form, const Rows<Trigger>& triggers)
{
    const Rows<EventTrigger> events = selectedBodies<EventTrigger>(form.workbench());
    const Rows<TimeScale> times = events.parts([](auto& trigger) { return &trigger.times; });
    form.addHeading(Tr::tr("Difficulty"));
    addDifficultiesField(form, triggers.bind(&Trigger::absentOn));
    Form& timed = form.addGroup([triggers] {
        bool hasTime = false;
        for (const Trigger* row : triggers.read()) {
            Trigger trigger = *row;
            if (trigger.as<EventTrigger>())
                editTimes(trigger, [&](std::int64_t& time, int) { hasTime |= time > 0; });
        }
        return hasTime;
    });
    timed.addNumber(Tr::tr("Times on Easy"), times.bind(&TimeScale::easy), {1, 1000, 5, "%"});
    timed.addNumber(Tr::tr("Times on Hard"), times.bind(&TimeScale::hard), {1, 1000, 5, "%"});
}

void addTriggerFields(const EditorExtensions& extensions, Form& form)
{
    const Rows<Trigger> triggers = selectedRows(form.workbench(), &Scenario::triggers);
    form.addSummary(
        [&form, triggers] {
            const Trigger* only = triggers.only();
            const Sentences sentences(form.document().scenario(), form.document().rules());
            return only ? sentences.trigger(*only)
                        : Tr::tr("%1 triggers").arg(triggers.read().size());
        },
        4);
    addNameField(form, onlySelected<TriggerId>(form));
    for (const auto hint : extensions.triggerHints)
        form.addHint([&form, hint] { return hint(form.document()); });
    form.showWhen(addAdjustmentField(form, Adjusted::Times),
                  [triggers] { return triggers.only() == nullptr; });
    for (const TriggerKindSpec& spec : extensions.triggerKinds)
        addKindFields(form, triggers, spec);
    addDifficultyFields(form.addGroup(form.gameHas(Feature::Design)), triggers);

    form.addHeading(Tr::tr("For the designer"));
    form.addShortNote(Tr::tr("Folder"), triggers.bind(&Trigger::folder), Tr::tr("None"));
    form.addColour(Tr::tr("Colour"), triggers.bind(&Trigger::colour));
    form.addNote(Tr::tr("Note"), triggers.bind(&Trigger::note));
    form.addCheck(Tr::tr("Enabled"), triggers.bind(&Trigger::enabled),
                  Tr::tr("A disabled trigger stays in the scenario and never fires."));
    addUsersField(form, [&form, only = onlySelected<TriggerId>(form)] {
        // Scan triggers alone cannot refer to each other.
        return form.document().scenario().has(Feature::EventTriggers) ? only() : ElementRef{};
    });
}

} // namespace

void installTriggerPage(EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back(
        {.order = 10,
         .suits = selectsAny<TriggerId>,
         .addFields = std::bind_front(addTriggerFields, std::cref(extensions))});
}

} // namespace sortie
