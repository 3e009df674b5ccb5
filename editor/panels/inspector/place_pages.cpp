#include "core/edit/tags.h"
#include "core/rules/scan/counters.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/forms/common_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/palette/tile_set_title.h"
#include "editor/render/old_clear_ground.h"

namespace sortie {
namespace {

QString waypointSummary(const Document& document)
{
    const WaypointId id = document.selected<WaypointId>().at(0);
    if (!document.scenario().waypoints.contains(id))
        return Tr::tr("Waypoint %1 is not on the map.").arg(id.value);
    if (isStart(document.scenario(), id))
        return Tr::tr("%1, which the game calls waypoint %2").arg(startName(id)).arg(id.value);
    const bool isHome = id == homeWaypoint && document.scenario().has(Feature::HomeWaypoint);
    return (isHome ? Tr::tr("Waypoint %1, where the game opens its view") : Tr::tr("Waypoint %1"))
        .arg(id.value);
}

void addStartFields(Form& form)
{
    const auto position = [&form] { return form.document().selected<WaypointId>().at(0).value; };
    const Binding<Text> team =
        wholeScenario(form.workbench())
            .bind(
                [position](const Scenario& scenario) {
                    return Text{scenario.settings.startTeams.at(position()).bytes.left(1)};
                },
                [position](Scenario& scenario, const Text& letter) {
                    scenario.settings.startTeams.at(position()) = letter;
                });
    std::vector<Alternative<Text>> letters{{Text(), Tr::tr("None")}};
    for (const char* letter : {"A", "B", "C", "D"})
        letters.push_back({Text{letter}, letter});
    form.showWhen(form.addChoice(Tr::tr("Team", "of players"), team, letters),
                  form.gameHas(Feature::StartTeams));
    form.addHint([&form] {
        return form.document().scenario().has(Feature::StartTeams)
                   ? Tr::tr("Players who start in one team are allies.")
                   : Tr::tr("With this target, players choose their teams themselves.");
    });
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
    addStartFields(placed.addGroup([&form, waypoints] {
        return waypoints.only() && isStart(form.document().scenario(), waypoints.only()->id);
    }));
    placed.showWhen(placed.addProperties(waypoints.bind(&Waypoint::properties)),
                    [&form] { return form.document().scenario().has(Feature::Properties); });
    addUsersField(form, onlySelected<WaypointId>(form));
}

QString variableSummary(const Document& document)
{
    const int number = document.selected<VariableId>().at(0).value;
    if (document.scenario().has(Feature::NamedVariables))
        return Tr::tr("Variable");
    if (const auto counter = counterOf(document.rules(), {number})) {
        const QString unit = document.rules().findType(counter->unit)->title();
        return counter->player
                   ? Tr::tr("The counter of Player %1’s deaths of %2")
                         .arg(QString::number(counter->player->value + 1), unit)
                   : Tr::tr("The counter that each player has of the deaths of %1").arg(unit);
    }
    const Terms& terms = document.rules().terms;
    const QString name = translatedLabel(terms.variable).arg(number + terms.firstVariable);
    return name.left(1).toUpper() + name.mid(1);
}

void addVariableFields(Form& form)
{
    const Rows<Variable> variables = selectedRows(form.workbench(), &Scenario::variables);
    form.addSummary([&form] { return variableSummary(form.document()); });
    addNameField(form, onlySelected<VariableId>(form), Tr::tr("None"));
    form.showWhen(
        form.addNumber(Tr::tr("Starts at"), variables.bind(&Variable::initial), {-2147483647}),
        [&form] { return form.document().scenario().has(Feature::NamedVariables); });
    addUsersField(form, onlySelected<VariableId>(form));
}

QString cellSummary(const Document& document)
{
    const Cell cell = document.selected<Cell>().at(0);
    const Rules& rules = document.rules();
    QStringList contents;
    for (const Layer& layer : document.currentFloor().layers) {
        const Tile tile = layer.tiles.at(cell);
        if (document.scenario().has(Feature::Templates) && layer.id == overlayLayer) {
            if (const OverlayType* overlay = rules.findOverlay(tile.set))
                contents << overlay->title();
        } else if (document.scenario().definitions.sheetOf(tile) && rules.findTileSet(tile.set)) {
            contents << sheetTileTitle(*rules.findTileSet(tile.set), tile.index);
        } else if (const TileSet* set = rules.findTileSet(tile.set);
                   set && !isOldClearGround(*set, rules)) {
            contents << QString("%1 (%2)").arg(
                tileSetTitle(document.scenario().ruleset, rules, *set).whole(),
                document.scenario().has(Feature::Templates) ? set->key : set->categoryTitle());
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
                  [&form] { return form.document().scenario().has(Feature::EventTriggers); });
}

} // namespace

void installPlacePages(EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back({40, selectsOnly<WaypointId>, addWaypointFields});
    extensions.inspectorPages.push_back({40, selectsOnly<VariableId>, addVariableFields});
    extensions.inspectorPages.push_back({40, selectsOnly<Cell>, addCellFields});
}

} // namespace sortie
