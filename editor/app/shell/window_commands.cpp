#include "core/model/tr.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/canvas/canvas.h"
#include "editor/workbench/document_tabs.h"

#include <QAction>
#include <QMessageBox>

namespace sortie {
namespace {

void addTabCommand(Shell& shell, const QByteArray& id, const QString& title,
                   const QKeySequence& keys, int step)
{
    const DocumentTabs& tabs = shell.window()->tabs();
    shell.addAction({.id = id,
                     .title = title,
                     .menu = Menu::Window,
                     .section = 70,
                     .shortcut = keys,
                     .enabled = [&tabs] { return tabs.count() > 1; }},
                    [&shell, &tabs, step] {
                        const int next = (tabs.currentIndex() + step + tabs.count()) % tabs.count();
                        shell.showDocument(shell.documents()[next]);
                    });
}

} // namespace

void installWindowCommands(Shell& shell)
{
    shell.addAction({.id = "window.map",
                     .title = Tr::tr("Go to the &Map"),
                     .menu = Menu::Window,
                     .section = 70,
                     .shortcut = Qt::CTRL | Qt::Key_M},
                    [&shell] { shell.canvas().setFocus(); });
    addTabCommand(shell, "window.next", Tr::tr("&Next Scenario"), Qt::CTRL | Qt::Key_Tab, 1);
    addTabCommand(shell, "window.previous", Tr::tr("&Previous Scenario"),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, -1);

    QAction* logic = shell.addAction(
        {.id = "window.logic",
         .title = Tr::tr("&Logic Layout"),
         .menu = Menu::Window,
         .section = 80,
         .shortcut = Qt::CTRL | Qt::Key_L,
         .available = {When::Editing},
         .checkable = true},
        [&shell] { shell.panels().setLogicLayout(!shell.panels().hasLogicLayout()); });
    QObject::connect(&shell.panels(), &PanelHost::logicLayoutChanged, logic, &QAction::setChecked);
    shell.addAction(
        {.id = "window.arrange",
         .title = Tr::tr("&Arrange Panels"),
         .menu = Menu::Window,
         .section = 80,
         .checkable = true},
        [&shell] { shell.panels().setArranging(shell.action("window.arrange")->isChecked()); });
    shell.addAction({.id = "window.reset",
                     .title = Tr::tr("&Reset Layout"),
                     .menu = Menu::Window,
                     .section = 80},
                    [&shell] { shell.panels().resetLayout(); });

    shell.addAction(
        {.id = "help.about",
         .title = Tr::tr("&About Sortie"),
         .menu = Menu::Help,
         .section = 90,
         .available = {When::Always}},
        [&shell] {
            QMessageBox::about(
                shell.window(), Tr::tr("About Sortie"),
                QString("Sortie " SORTIE_VERSION "\n\n")
                    + Tr::tr("Build a mission, play it, and see why each trigger fires."));
        });
}

} // namespace sortie
