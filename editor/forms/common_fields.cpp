#include "editor/forms/common_fields.h"

#include "core/edit/names.h"
#include "core/model/references.h"
#include "core/rules/scan/counters.h"
#include "editor/forms/game_text_fields.h"

namespace sortie {

QWidget* addNameField(Form& form, std::function<ElementRef()> element, const QString& placeholder)
{
    const Binding<QString> name{[&form, element] {
                                    const Scenario& scenario = form.document().scenario();
                                    return std::optional(
                                        scenario.shown(ownName(scenario, element())));
                                },
                                [element](Scenario& scenario, const QString& text) {
                                    return rename(scenario, element(), text);
                                }};
    QWidget* row =
        form.add(Tr::tr("Name"), nameField(form.workbench(), Tr::tr("Name"),
                                           asTagged(form.workbench(), name), placeholder));
    form.showWhen(row, [element] { return element() != ElementRef{}; });
    return row;
}

QWidget* addAttachedTriggerField(Form& form, const Binding<Argument>& binding)
{
    const auto isEventTrigger = [&form](const Argument& trigger) {
        return form.document().scenario().triggers[std::get<TriggerId>(trigger)].kind()
               == TriggerKind::Event;
    };
    return form.addArgument({"", Tr::mark("Trigger"), ParameterKind::Trigger}, binding, true,
                            isEventTrigger);
}

QWidget* addUsersField(Form& form, std::function<ElementRef()> element)
{
    Form& group = form.addGroup([element] { return element() != ElementRef{}; });
    group.addLinks(Tr::tr("Used by"), [&form, element] {
        return usersWithCounters(form.document().scenario(), element());
    });
    return &group;
}

std::vector<Alternative<Facing>> compassPoints()
{
    return {{{0}, Tr::tr("North")},   {{32}, Tr::tr("North-east")},
            {{64}, Tr::tr("East")},   {{96}, Tr::tr("South-east")},
            {{128}, Tr::tr("South")}, {{160}, Tr::tr("South-west")},
            {{192}, Tr::tr("West")},  {{224}, Tr::tr("North-west")}};
}

} // namespace sortie
