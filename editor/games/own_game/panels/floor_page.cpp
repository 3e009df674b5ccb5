#include "editor/forms/common_fields.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/panels/editor_extensions.h"

#include <QAction>

namespace sortie {
namespace {

void addEventLayerField(Form& form, const Rows<Floor>& floors)
{
    const QString label = Tr::tr("Event layer");
    const auto title = [&form, floors](std::optional<LayerId> layer) {
        return layer ? form.document().scenario().shown(floors.only()->layers[*layer].name)
                     : Tr::tr("None");
    };
    const auto choice = [&form, floors, title, label](std::optional<LayerId> layer) {
        const auto store = [&form, floors, label, layer] {
            FieldEdit(form.workbench(), label).set(floors.bind(&Floor::eventLayer), layer);
        };
        return Choice{title(layer), store, floors.only()->eventLayer == layer};
    };
    const auto choices = [floors, choice] {
        Choices list{choice(std::nullopt)};
        for (const Layer& layer : floors.only()->layers)
            list.push_back(choice(layer.id));
        return list;
    };
    form.addChoiceBox(label, choices, [floors, title](ChoiceBox& box) {
        box.showValue(title(floors.only()->eventLayer));
    });
    form.addHint([] { return Tr::tr("The hero sets off the tile triggers on this layer."); });
}

Rows<Layer> currentLayerRows(MapWorkbench& workbench)
{
    return {[&workbench] { return std::vector{workbench.document()->chosenLayer()}; },
            [&workbench](Scenario& scenario, const auto& change) {
                const Document& document = *workbench.document();
                change(scenario.floors.edit(document.currentFloor().id)
                           .layers.edit(document.chosenLayer()->id));
            }};
}

bool isFloorSelected(const Document& document)
{
    return onlyOwnGame.admits(document.scenario().ruleset) && selectsOnly<FloorId>(document);
}

void addFloorFields(Form& form)
{
    MapWorkbench& workbench = form.workbench();
    const Rows<Floor> floors = selectedRows(workbench, &Scenario::floors);
    form.addSummary([floors] {
        return Tr::tr("A floor of %1 × %2 cells")
            .arg(floors.only()->width)
            .arg(floors.only()->height);
    });
    addNameField(form, onlySelected<FloorId>(form));
    addEventLayerField(form, floors);
    Form& commands = form.addGroup([&workbench] { return workbench.mode() == Mode::Edit; });
    commands.addButtons({{Tr::tr("Resize…"), "bounds",
                          [&workbench] { workbench.action("floor.resize")->trigger(); }},
                         {Tr::tr("Delete"), "delete",
                          [&workbench] { workbench.action("floor.delete")->trigger(); }}});
    addUsersField(form, onlySelected<FloorId>(form));
    form.addProperties(floors.bind(&Floor::properties));
    const Rows<Layer> layer = currentLayerRows(workbench);
    const auto followLayers = [&form](const Document* document) {
        for (const auto changed :
             {&Document::currentLayerChanged, &Document::currentFloorChanged}) {
            QObject::connect(document, changed, &form, [&form] {
                if (form.isVisible() && isFloorSelected(form.document()))
                    form.refresh();
            });
        }
    };
    std::ranges::for_each(workbench.documents(), followLayers);
    QObject::connect(&workbench, &Workbench::documentAdded, &form, followLayers);
    form.addHeading(Tr::tr("The current layer"));
    form.addName(Tr::tr("Layer name"), layer.bind(&Layer::name));
    form.addProperties(layer.bind(&Layer::properties));
}

} // namespace

void installFloorPage(EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back({40, isFloorSelected, addFloorFields});
}

} // namespace sortie
