#include "core/edit/floors.h"
#include "core/edit/losses.h"
#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/pick.h"
#include "editor/document/document.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/widgets/loss_list.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

void askToResizeFloor(MapWorkbench& workbench)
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
    const auto area = [&] {
        return CellRect{(floor.width - width->value()) * across->currentIndex() / 2,
                        (floor.height - height->value()) * down->currentIndex() / 2, width->value(),
                        height->value()};
    };
    auto* losses = new LossList;
    const auto listLosses = [&] {
        const CellRect kept = area().intersected(floor.rect());
        QStringList lines =
            lossesOutside({document.scenario(), document.rules()}, floor.id, area());
        if (kept != floor.rect())
            lines << Tr::tr("Cells, with what is painted on them: %1")
                         .arg(floor.width * floor.height - kept.width * kept.height);
        losses->showLosses(lines);
    };
    for (const QSpinBox* side : {width, height})
        QObject::connect(side, &QSpinBox::valueChanged, losses, listLosses);
    for (const QComboBox* anchor : {across, down})
        QObject::connect(anchor, &QComboBox::currentIndexChanged, losses, listLosses);
    listLosses();
    form->addRow(losses);
    form->addRow(dialogButtons(dialog, Tr::tr("Resize")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const auto done = document.tryEdit(
            Tr::tr("Resize floor"),
            [&](Scenario& scenario) { return resizeFloor(scenario, floor.id, area()); });
        !done)
        workbench.report(done.error());
    workbench.canvas().fit(document.currentFloor().rect());
}

void askToDeleteFloor(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const FloorId floor = document.currentFloor().id;
    const QString title = Tr::tr("Delete floor");
    if (agreesToLosses(workbench.window(), title,
                       lossesOutside({document.scenario(), document.rules()}, floor, {})))
        std::ignore = document.tryEdit(
            title, [floor](Scenario& scenario) { return removeFloor(scenario, floor); });
}

} // namespace

void installFloorCommands(MapWorkbench& workbench)
{
    const auto add = [&](const QByteArray& id, const QString& title, const QKeySequence& keys,
                         std::function<void()> run, std::function<bool()> enabled = {}) {
        workbench.addAction({.id = id,
                             .title = title,
                             .menu = Menu::Map,
                             .section = 15,
                             .shortcut = keys,
                             .available = {When::Editing, onlyOwnGame},
                             .enabled = std::move(enabled)},
                            std::move(run));
    };
    const auto hasSeveral = [&workbench] {
        return workbench.document()->scenario().floors.size() > 1;
    };
    const auto climb = [&workbench](int steps) {
        Document& document = *workbench.document();
        const Table<Floor>& floors = document.scenario().floors;
        goToFloor(workbench, floors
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
        "floor.delete", Tr::tr("Delete Floor"), {}, [&workbench] { askToDeleteFloor(workbench); },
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
