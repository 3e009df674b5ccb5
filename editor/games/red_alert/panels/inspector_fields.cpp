
#include "core/games/red_alert/lowering.h"
#include "editor/document/document.h"
#include "editor/forms/form.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"

namespace sortie {
namespace {

bool selectsRedAlertBuildings(const Document& document)
{
    const std::vector<ObjectId> ids = document.selected<ObjectId>();
    const auto isBuilding = [&](ObjectId id) {
        const PlacedObject* object = document.scenario().objects.find(id);
        const ObjectType* type = object ? document.rules().findType(object->type) : nullptr;
        return type && type->kind == ObjectKind::Building;
    };
    return onlyRedAlert.admits(document.scenario().ruleset) && !ids.empty()
           && std::ranges::all_of(ids, isBuilding);
}

void addBuildingFields(Form& form)
{
    const Rows<PlacedObject> objects = selectedRows(form.workbench(), &Scenario::objects);
    form.addCheck(Tr::tr("The computer may sell it"), objects.bind(&PlacedObject::sellable));
    form.addCheck(Tr::tr("The computer repairs it"), objects.bind(&PlacedObject::rebuild));
}

QString regionExportHint(const Document& document)
{
    const std::vector<TriggerId> selected = document.selected<TriggerId>();
    if (!onlyRedAlert.admits(document.scenario().ruleset) || selected.size() != 1
        || !document.scenario().triggers[selected[0]].as<RegionTrigger>())
        return {};
    const auto event = asEventTrigger(selected[0], document.scenario(), document.rules());
    return event ? Tr::tr("It is exported as an event trigger. Tagged cells: %1.")
                       .arg(event->cells.size())
                 : Tr::tr("It cannot be exported. %1").arg(event.error().message);
}

} // namespace

void installRedAlertFields(EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back({35, selectsRedAlertBuildings, addBuildingFields});
    extensions.triggerHints.push_back(regionExportHint);
}

} // namespace sortie
