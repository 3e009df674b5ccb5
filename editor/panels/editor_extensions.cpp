#include "editor/panels/editor_extensions.h"

#include "core/edit/triggers.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/inspector/inspector.h"

namespace sortie {

void addTriggerKind(MapWorkbench& workbench, EditorExtensions& extensions, TriggerKindSpec spec)
{
    workbench.addAction({.id = spec.actionId,
                         .title = spec.actionTitle,
                         .menu = Menu::Scenario,
                         .section = 10,
                         .icon = "trigger",
                         .available = {When::Open, spec.games}},
                        [&workbench, make = spec.make] {
                            Document& document = *workbench.document();
                            const std::vector<TriggerId> selected = document.selected<TriggerId>();
                            TriggerId id;
                            document.edit(Tr::tr("New trigger"), [&](Scenario& scenario) {
                                Trigger trigger = make(scenario);
                                if (!selected.empty())
                                    trigger.folder = scenario.triggers[selected.back()].folder;
                                id = addTrigger(scenario, std::move(trigger));
                            });
                            document.reveal(id);
                            workbench.raisePanel("triggers");
                            focusNameField(workbench);
                        });
    extensions.triggerKinds.push_back(std::move(spec));
}

} // namespace sortie
