#include "core/edit/moving_map.h"
#include "core/edit/replacing.h"
#include "core/rules/vocabulary/vocabulary.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/rework/rework.h"
#include "editor/play/form_dialog.h"

#include <QComboBox>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

void askForHouses(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const Scenario& scenario = document.scenario();
    FormDialog dialog(Tr::tr("Swap or Replace a House"), workbench.window());
    const QComboBox* first =
        dialog.addHouse(Tr::tr("House"), scenario, document.rules(), mainEnemyOf(scenario));
    const QComboBox* how = dialog.addChoice(
        Tr::tr("What happens"), {Tr::tr("Changes places with"), Tr::tr("Is replaced by")});
    const QComboBox* second = dialog.addHouse(Tr::tr("Other house"), scenario, document.rules(),
                                              scenario.settings.player);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const bool swaps = how->currentIndex() == 0;
    document.edit(swaps ? Tr::tr("Swap two houses") : Tr::tr("Replace a house"),
                  [&](Scenario& edited) {
                      (swaps ? swapHouses : replaceHouse)(edited, document.rules(),
                                                          *FormDialog::houseIn(*first),
                                                          *FormDialog::houseIn(*second));
                  });
}

void askForPlace(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const Floor floor = document.currentFloor();
    FormDialog dialog(Tr::tr("Move or Resize the Map"), workbench.window());
    const QSpinBox* east = dialog.addNumber(Tr::tr("Move east by"), 0, -floor.width, floor.width);
    const QSpinBox* south =
        dialog.addNumber(Tr::tr("Move south by"), 0, -floor.height, floor.height);
    const QSpinBox* width = dialog.addNumber(Tr::tr("Width"), floor.bounds.width, 1, floor.width);
    const QSpinBox* height =
        dialog.addNumber(Tr::tr("Height"), floor.bounds.height, 1, floor.height);
    while (dialog.exec() == QDialog::Accepted) {
        const CellRect bounds{floor.bounds.x + east->value(), floor.bounds.y + south->value(),
                              width->value(), height->value()};
        const Result<void> done = document.tryEdit(Tr::tr("Move the map"), [&](Scenario& scenario) {
            return placeMap(scenario, document.rules(), bounds);
        });
        if (done)
            return workbench.canvas().fit(bounds);
        dialog.showError(done.error().message);
    }
}

} // namespace

void installMissionCommands(MapWorkbench& workbench)
{
    workbench.addAction({.id = "scenario.swap-houses",
                         .title = Tr::tr("Swap or Replace a House…"),
                         .menu = Menu::Scenario,
                         .section = 30,
                         .available = {When::Editing, Feature::HouseSettings}},
                        [&workbench] { askForHouses(workbench); });
    workbench.addAction({.id = "map.move",
                         .title = Tr::tr("Move or Resize the Map…"),
                         .menu = Menu::Map,
                         .section = 10,
                         .available = {When::Editing, Feature::Templates}},
                        [&workbench] { askForPlace(workbench); });
}

} // namespace sortie
