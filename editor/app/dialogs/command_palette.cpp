#include "core/model/tr.h"
#include "editor/app/dialogs/action_list.h"
#include "editor/app/dialogs/dialogs.h"
#include "editor/app/shell/shell.h"

#include <QFrame>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sortie {
namespace {

void showCommandPalette(Shell& shell)
{
    auto* popup = new QFrame(shell.window(), Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* list = new ActionList(shell.actions(), ActionList::Lists::Enabled);
    list->setHeaderHidden(true);
    list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(popup);
    column->addWidget(list->searchField());
    column->addWidget(list);

    const auto run = [popup, list] {
        const ActionRegistry::Entry* entry = list->currentEntry();
        popup->close();
        if (entry) // Later, when the focus is back where the command is meant for.
            QMetaObject::invokeMethod(entry->action, &QAction::trigger, Qt::QueuedConnection);
    };
    QObject::connect(list->searchField(), &QLineEdit::returnPressed, popup, run);
    QObject::connect(list, &QTreeWidget::itemClicked, popup, run);

    popup->resize(560, 380);
    popup->move(
        shell.window()->mapToGlobal(QPoint((shell.window()->width() - popup->width()) / 2, 70)));
    popup->show();
    list->searchField()->setFocus();
}

} // namespace

void installCommandPalette(Shell& shell)
{
    shell.addAction({"help.commands",
                     Tr::tr("Search &Commands…"),
                     Menu::Help,
                     20,
                     Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                     "command",
                     Toolbar::None,
                     {When::Always}},
                    [&shell] { showCommandPalette(shell); });
}

} // namespace sortie
