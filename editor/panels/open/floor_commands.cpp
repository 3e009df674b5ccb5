#include "core/model/tr.h"
#include "editor/app/look/parts.h"
#include "editor/app/workbench.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/edits/open/floors.h"
#include "editor/panels/open/own_game.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

void askToResizeFloor(Workbench& workbench)
{
    Document& document = *workbench.document();
    const Floor floor = document.currentFloor();
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(Tr::tr("Resize Floor"));
    auto* form = new QFormLayout(&dialog);
    const auto addSide = [&](const QString& label, int cells) {
        auto* box = new QSpinBox;
        box->setAccessibleName(label);
        box->setRange(1, document.rules().limits.mapSize);
        box->setValue(cells);
        form->addRow(label, box);
        return box;
    };
    const auto addAnchor = [&](const QString& label, const QStringList& sides) {
        auto* box = new QComboBox;
        box->setAccessibleName(label);
        box->addItems(sides);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* width = addSide(Tr::tr("Width"), floor.width);
    const QSpinBox* height = addSide(Tr::tr("Height"), floor.height);
    const QComboBox* across =
        addAnchor(Tr::tr("Columns change"),
                  {Tr::tr("On the right"), Tr::tr("On both sides"), Tr::tr("On the left")});
    const QComboBox* down =
        addAnchor(Tr::tr("Rows change"),
                  {Tr::tr("At the bottom"), Tr::tr("On both sides"), Tr::tr("At the top")});
    form->addRow(faintLabel(Tr::tr("Whatever ends up outside the floor is removed.")));
    form->addRow(dialogButtons(dialog, Tr::tr("Resize")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const CellRect area{(floor.width - width->value()) * across->currentIndex() / 2,
                        (floor.height - height->value()) * down->currentIndex() / 2, width->value(),
                        height->value()};
    if (const auto done = document.tryEdit(
            Tr::tr("Resize floor"),
            [&](Scenario& scenario) { return resizeFloor(scenario, floor.id, area); });
        !done)
        workbench.report(done.error());
    workbench.canvas().fit(document.currentFloor().rect());
}

} // namespace

void installFloorCommands(Workbench& workbench)
{
    const auto add = [&](const QByteArray& id, const QString& title, const QKeySequence& keys,
                         std::function<void()> run, std::function<bool()> enabled = {}) {
        workbench.addAction({.id = id,
                             .title = title,
                             .menu = Menu::Map,
                             .section = 15,
                             .shortcut = keys,
                             .available = {When::Editing, {Game::Open}},
                             .enabled = std::move(enabled)},
                            std::move(run));
    };
    const auto hasSeveral = [&workbench] {
        return workbench.document()->scenario().floors.size() > 1;
    };
    const auto climb = [&workbench](int steps) {
        Document& document = *workbench.document();
        const Table<Floor>& floors = document.scenario().floors;
        document.reveal(floors
                            .atPosition((floors.positionOf(document.currentFloor().id).value()
                                         + steps + floors.size())
                                        % floors.size())
                            .id);
    };
    add("floor.new", Tr::tr("New Floor"), {}, [&workbench] {
        Document& document = *workbench.document();
        FloorId made;
        const auto done =
            document.tryEdit(Tr::tr("New floor"), [&](Scenario& scenario) -> Result<void> {
                const auto id = addFloor(scenario, document.currentFloor().id);
                made = id ? *id : made;
                return id ? Result<void>() : id.error();
            });
        if (done)
            document.reveal(made);
        else
            workbench.report(done.error());
    });
    add(
        "floor.delete", Tr::tr("Delete Floor"), {},
        [&workbench] {
            Document& document = *workbench.document();
            std::ignore = document.tryEdit(Tr::tr("Delete floor"), [&](Scenario& scenario) {
                return removeFloor(scenario, document.currentFloor().id);
            });
        },
        hasSeveral);
    add("floor.resize", Tr::tr("Resize Floor…"), {}, [&workbench] { askToResizeFloor(workbench); });
    add(
        "floor.next", Tr::tr("Next Floor"), Qt::ALT | Qt::Key_PageUp, [climb] { climb(1); },
        hasSeveral);
    add(
        "floor.previous", Tr::tr("Previous Floor"), Qt::ALT | Qt::Key_PageDown,
        [climb] { climb(-1); }, hasSeveral);
}

} // namespace sortie
