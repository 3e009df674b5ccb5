#include "core/edit/objects.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"
#include "editor/tools/tools.h"
#include "editor/workbench/game_terms.h"

#include <QAction>

#include <set>

namespace sortie {
namespace {

/// Turns what the chosen tool is about to put down, or else the selection.
void turn(MapWorkbench& workbench, ToolSettings& toolSettings, int eighths)
{
    Document& document = *workbench.document();
    if (flipPaste(workbench, eighths > 0 ? quarterTurnRight : quarterTurnLeft))
        return;
    if (workbench.chosenTool().id == "object") {
        toolSettings.setFacing(turnedBy(toolSettings.facing(), eighths));
    } else if (workbench.chosenTool().id == "select"
               || !document.scenario().has(Feature::TileSheets)) {
        document.editMap(Tr::tr("Turn"), [&](Scenario& scenario) {
            rotateElements(scenario, document.rules(), document.selection(), eighths);
        });
    } else {
        toolSettings.takeStamp(
            flipped(toolSettings.stamp(), eighths > 0 ? quarterTurnRight : quarterTurnLeft));
    }
}

/// Selects every object of the floor whose `keyOf` is that of a selected one.
template <class KeyOf>
void addSelectSame(MapWorkbench& workbench, const QByteArray& id, const QString& title, KeyOf keyOf)
{
    workbench.addAction(
        {.id = id,
         .title = title,
         .menu = Menu::Edit,
         .section = 30,
         .available = {When::Editing},
         .enabled = [&workbench] { return !workbench.document()->selected<ObjectId>().empty(); }},
        [&workbench, keyOf] {
            Document& document = *workbench.document();
            std::set<decltype(keyOf(PlacedObject(), document.rules()))> wanted;
            for (const ObjectId selected : document.selected<ObjectId>())
                wanted.insert(keyOf(document.scenario().objects[selected], document.rules()));
            Selection same;
            for (const PlacedObject& object : document.scenario().objects) {
                if (object.floor == document.currentFloor().id
                    && wanted.contains(keyOf(object, document.rules())))
                    same.emplace_back(object.id);
            }
            document.select(std::move(same));
        });
}

std::optional<TriggerId> triggerOfSelection(const Document& document)
{
    for (const ObjectId id : document.selected<ObjectId>()) {
        if (const auto* trigger = std::get_if<TriggerId>(&document.scenario().objects[id].trigger))
            return *trigger;
    }
    return std::nullopt;
}

} // namespace

void installSelectionCommands(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    // Only units that keep to cells have a facing.
    const Availability turning{When::Editing, Feature::Combat};
    workbench.addAction({"edit.turn-right", Tr::tr("Turn &Right"), Menu::Edit, 25, Qt::Key_Z,
                         "rotate", Toolbar::None, turning},
                        [&] { turn(workbench, toolSettings, 1); });
    workbench.addAction({"edit.turn-left", Tr::tr("Turn L&eft"), Menu::Edit, 25,
                         Qt::SHIFT | Qt::Key_Z, "restart", Toolbar::None, turning},
                        [&] { turn(workbench, toolSettings, -1); });

    addSelectSame(workbench, "select.same-type", Tr::tr("Select Same Type"),
                  [](const PlacedObject& object, const Rules&) { return object.type; });
    addSelectSame(workbench, "select.same-kind", Tr::tr("Select Same Kind"),
                  [](const PlacedObject& object, const Rules& rules) {
                      const ObjectType* type = rules.findType(object.type);
                      return type ? std::optional(type->kind) : std::nullopt;
                  });
    addSelectSame(workbench, "select.same-house", Tr::tr("Select Same House"),
                  [](const PlacedObject& object, const Rules&) { return object.house; });
    titleByGame(workbench, "select.same-house", [](const Rules& rules) {
        return Tr::tr("Select Same %1").arg(translatedLabel(rules.terms.house));
    });
    workbench.addAction(
        {.id = "select.trigger",
         .title = Tr::tr("Select Attached Trigger"),
         .menu = Menu::Edit,
         .section = 30,
         .available = {When::Editing, Feature::EventTriggers},
         .enabled = [&workbench] { return triggerOfSelection(*workbench.document()).has_value(); }},
        [&workbench] {
            workbench.raisePanel("triggers");
            workbench.document()->reveal(*triggerOfSelection(*workbench.document()));
        });
}

} // namespace sortie
