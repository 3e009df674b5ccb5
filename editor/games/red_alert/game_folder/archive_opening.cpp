#include "core/games/red_alert/game_folder.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/widgets/small_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sortie {
namespace {

QTreeWidget* missionListOf(const std::vector<GameMission>& missions)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Missions"));
    list->setHeaderLabels({Tr::tr("File"), Tr::tr("Name")});
    list->setRootIsDecorated(false);
    list->setColumnWidth(0, 140);
    for (const GameMission& mission : missions)
        new QTreeWidgetItem(list, {mission.fileName, mission.title});
    return list;
}

/// The file name of the chosen mission; empty when the designer cancels.
QString askWhichMission(QWidget* parent, const QString& path,
                        const std::vector<GameMission>& missions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Open from %1").arg(QFileInfo(path).fileName()));
    dialog.resize(520, 440);
    QTreeWidget* list = missionListOf(missions);
    auto* name = new QLineEdit;
    name->setAccessibleName(Tr::tr("File name"));
    name->setPlaceholderText(Tr::tr("File name"));
    QLabel* hint = faintLabel(
        Tr::tr("An archive stores no names. If a mission is not listed, type its file name."));
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    QPushButton* open = buttons->addButton(Tr::tr("Open"), QDialogButtonBox::AcceptRole);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    open->setEnabled(false);

    QObject::connect(name, &QLineEdit::textChanged, open,
                     [open](const QString& text) { open->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(
        list, &QTreeWidget::currentItemChanged, name,
        [name](const QTreeWidgetItem* item) { name->setText(item ? item->text(0) : QString()); });
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentItem(list->topLevelItem(0));

    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{list, hint, name, buttons})
        column->addWidget(widget);
    return dialog.exec() == QDialog::Accepted ? name->text().trimmed() : QString();
}

/// Lists the missions of an archive or of a game folder, and opens the chosen one.
void chooseMissionFrom(MapWorkbench& workbench, const QString& path)
{
    const GameFolder folder(path);
    if (folder.archiveCount() == 0 && !folder.notes().isEmpty())
        return workbench.report(Error{folder.notes().join('\n')});
    const QString name = askWhichMission(workbench.window(), path, folder.missions());
    if (name.isEmpty())
        return;
    if (const QString found = folder.pathOf(name); !found.isEmpty())
        workbench.openFile(found);
    else
        workbench.report(folder.read(name).error());
}

} // namespace

void installArchiveOpening(MapWorkbench& workbench)
{
    const auto open = [&workbench](const QString& path, const auto& /*then*/) {
        // Queued, so that at the start the window shows before the dialog.
        QTimer::singleShot(0, &workbench,
                           [&workbench, path] { chooseMissionFrom(workbench, path); });
    };
    workbench.addFileOpener({isArchive, open, Tr::tr("Red Alert archive"), {"mix", "MIX"}});
    workbench.addAction(
        {"file.open-from-game",
         Tr::tr("Open from the &Game…"),
         Menu::File,
         5,
         Qt::CTRL | Qt::SHIFT | Qt::Key_O,
         {},
         Toolbar::None,
         {When::Always}},
        [&workbench] {
            if (const QString folder = workbench.openOptions().gameFolder; !folder.isEmpty())
                return chooseMissionFrom(workbench, folder);
            askForGamePreferences(
                workbench,
                Tr::tr("First give the game's folder, on the Red Alert page of Preferences."));
        });
}

} // namespace sortie
