#include "core/rules/vocabulary/sentences.h"
#include "editor/panels/hooks.h"
#include "editor/panels/inspector/common_fields.h"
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

void addTriggerFields(Form& form)
{
    const Rows<Trigger> triggers = selectedRows(form.workbench(), &Scenario::triggers);
    form.addSummary([&form, triggers] {
        const Trigger* only = triggers.only();
        const Sentences sentences(form.document().scenario(), form.document().rules());
        return only ? sentences.trigger(*only) : Tr::tr("%1 triggers").arg(triggers.read().size());
    });
    addNameField(form, onlySelected<TriggerId>(form));
    for (const TriggerKindSpec& spec : PanelHooks::of(form.workbench()).triggerKinds())
        addKindFields(form, triggers, spec);

    form.addHeading(Tr::tr("For the designer"));
    form.addShortNote(Tr::tr("Folder"), triggers.bind(&Trigger::folder), Tr::tr("None"));
    form.addColour(Tr::tr("Colour"), triggers.bind(&Trigger::colour));
    form.addNote(Tr::tr("Note"), triggers.bind(&Trigger::note));
    form.addCheck(Tr::tr("Enabled"), triggers.bind(&Trigger::enabled),
                  Tr::tr("A disabled trigger stays in the scenario and never fires."));
    addUsersField(form, [&form, only = onlySelected<TriggerId>(form)] {
        // Nothing in StarCraft can refer to a trigger.
        return form.document().scenario().game == Game::StarCraft ? ElementRef{} : only();
    });
}

} // namespace

void installTriggerPage(Workbench& workbench)
{
    PanelHooks::of(workbench).addInspectorPage(
        {.order = 10, .suits = selectsAny<TriggerId>, .addFields = addTriggerFields});
}

} // namespace sortie
