#include "core/model/tr.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "editor/workbench/files/file_dialogs.h"
#include "editor/workbench/files/file_memory.h"

#include <QDir>
#include <QMenu>

namespace sortie {
namespace {

/// A submenu of File that is filled each time it opens.
void addListMenu(Shell& shell, const QByteArray& id, const QString& title,
                 std::function<QStringList()> items, std::function<void(const QString&)> open)
{
    auto* menu = new QMenu(shell.window());
    shell
        .addAction({.id = id,
                    .title = title,
                    .menu = Menu::File,
                    .section = 5,
                    .available = {When::Always}},
                   {})
        ->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow,
                     [menu, items = std::move(items), open = std::move(open)] {
                         menu->clear();
                         for (const QString& item : items())
                             menu->addAction(QDir::toNativeSeparators(item).replace('&', "&&"),
                                             [=] { open(item); });
                         if (menu->isEmpty())
                             menu->addAction(Tr::tr("None"))->setEnabled(false);
                     });
}

} // namespace

void installOpenCommands(Shell& shell)
{
    const auto open = [&shell](const QString& path) { shell.openFile(path); };
    shell.addAction({"file.open",
                     Tr::tr("&Open…"),
                     Menu::File,
                     5,
                     Qt::CTRL | Qt::Key_O,
                     "open",
                     Toolbar::Main,
                     {When::Always}},
                    [&shell, open] { std::ranges::for_each(askFilesToOpen(shell), open); });
    addListMenu(
        shell, "file.recent", Tr::tr("Open &Recent"),
        [&shell] { return shell.preferences().get(preference::recentFiles); }, open);
    addListMenu(shell, "file.samples", Tr::tr("Open Sa&mple"), sampleNames,
                [&shell](const QString& name) { openSample(shell, name); });
    QObject::connect(shell.window(), &MainWindow::fileDropped, open);
}

} // namespace sortie
