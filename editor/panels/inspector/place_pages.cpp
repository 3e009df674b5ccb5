#include "core/rules/vocabulary/sentences.h"
#include "core/edit/tags.h"
#include "editor/panels/hooks.h"
#include "editor/panels/inspector/common_fields.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/open/tile_field.h"
#include "editor/render/old_clear_ground.h"

namespace sortie {
namespace {

QString waypointSummary(const Document& document)
{
    const WaypointId id = document.selected<WaypointId>().at(0);
    if (!document.scenario().waypoints.contains(id))
        return Tr::tr("Waypoint %1 is not on the map.").arg(id.value);
    const bool isHome = id == homeWaypoint && document.scenario().game == Game::RedAlert;
    return (isHome ? Tr::tr("Waypoint %1, where the game opens its view") : Tr::tr("Waypoint %1"))
        .arg(id.value);
}

void addWaypointFields(Form& form)
{
    const Rows<Waypoint> waypoints = selectedRows(form.workbench(), &Scenario::waypoints);
    form.addSummary([&form] { return waypointSummary(form.document()); });
    Form& placed = form.addGroup([waypoints] { return waypoints.only() != nullptr; });
    addNameField(placed, onlySelected<WaypointId>(form), Tr::tr("None"));
    const Binding<Cell> cell =
        waypoints.bind(&Waypoint::cell, [&form](Waypoint& waypoint, Cell to) {
            if (form.document().scenario().floors[waypoint.floor].rect().contains(to))
                waypoint.cell = to;
        });
    placed.addPlace(Tr::tr("Cell"), cell, waypoints.bind(&Waypoint::floor));
    placed.showWhen(placed.addProperties(waypoints.bind(&Waypoint::properties)),
                    [&form] { return form.document().scenario().game == Game::Open; });
    addUsersField(form, onlySelected<WaypointId>(form));
}

QString variableSummary(const Document& document)
{
    const int number = document.selected<VariableId>().at(0).value;
    if (document.scenario().game == Game::Open)
        return Tr::tr("Variable");
    return document.scenario().game == Game::StarCraft ? Tr::tr("Switch %1").arg(number + 1)
                                                       : Tr::tr("Global %1").arg(number);
}

void addVariableFields(Form& form)
{
    const Rows<Variable> variables = selectedRows(form.workbench(), &Scenario::variables);
    form.addSummary([&form] { return variableSummary(form.document()); });
    addNameField(form, onlySelected<VariableId>(form), Tr::tr("None"));
    form.showWhen(
        form.addNumber(Tr::tr("Starts at"), variables.bind(&Variable::initial), {-2147483647}),
        [&form] { return form.document().scenario().game == Game::Open; });
    addUsersField(form, onlySelected<VariableId>(form));
}

QString cellSummary(const Document& document)
{
    const Cell cell = document.selected<Cell>().at(0);
    const Rules& rules = document.rules();
    QStringList contents;
    for (const Layer& layer : document.currentFloor().layers) {
        const Tile tile = layer.tiles.at(cell);
        if (document.scenario().game == Game::RedAlert && layer.id == overlayLayer) {
            if (const OverlayType* overlay = rules.findOverlay(tile.set))
                contents << overlay->title();
        } else if (const TileSet* set = rules.findTileSet(tile.set);
                   set && !isOldClearGround(*set, rules)) {
            contents << QString("%1 (%2)").arg(set->categoryTitle(), tileSetTitle(rules, *set));
        }
    }
    const QString place = Tr::tr("Cell %1,%2").arg(cell.x).arg(cell.y);
    return contents.isEmpty() ? place : Tr::tr("%1: %2").arg(place, listText(contents));
}

Binding<Argument> cellTrigger(Form& form)
{
    return {[&form] {
                const Document& document = form.document();
                const auto trigger = triggerAt(document.scenario(), document.currentFloor().id,
                                               document.selected<Cell>().at(0));
                return std::optional(trigger ? Argument(*trigger) : Argument());
            },
            [&form](Scenario& scenario, const Argument& argument) -> Result<void> {
                const std::vector<Cell> cells = form.document().selected<Cell>();
                const FloorId floor = form.document().currentFloor().id;
                if (const auto* trigger = std::get_if<TriggerId>(&argument))
                    tagCells(scenario, *trigger, floor, cells);
                else
                    untagCells(scenario, floor, cells);
                return {};
            }};
}

void addCellFields(Form& form)
{
    form.addSummary([&form] { return cellSummary(form.document()); });
    form.showWhen(addAttachedTriggerField(form, cellTrigger(form)),
                  [&form] { return form.document().scenario().game != Game::StarCraft; });
}

} // namespace

void installPlacePages(Workbench& workbench)
{
    PanelHooks& hooks = PanelHooks::of(workbench);
    hooks.addInspectorPage({40, selectsOnly<WaypointId>, addWaypointFields});
    hooks.addInspectorPage({40, selectsOnly<VariableId>, addVariableFields});
    hooks.addInspectorPage({40, selectsOnly<Cell>, addCellFields});
}

} // namespace sortie
