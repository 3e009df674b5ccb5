#include "core/model/tr.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/document/document.h"

#include <QUndoView>

namespace sortie {
namespace {

void addHistoryCommands(Shell& shell)
{
    const auto stack = [&shell] { return shell.document()->undoStack(); };
    shell.addAction({.id = "edit.undo",
                     .title = Tr::tr("&Undo"),
                     .menu = Menu::Edit,
                     .section = 10,
                     .shortcut = Qt::CTRL | Qt::Key_Z,
                     .icon = "undo",
                     .toolbar = Toolbar::Main,
                     .enabled = [stack] { return stack()->canUndo(); }},
                    [&shell, stack] {
                        shell.showStatus(Tr::tr("Undone: %1").arg(stack()->undoText()));
                        stack()->undo();
                    });
    shell.addAction({.id = "edit.redo",
                     .title = Tr::tr("&Redo"),
                     .menu = Menu::Edit,
                     .section = 10,
                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                     .icon = "redo",
                     .toolbar = Toolbar::Main,
                     .enabled = [stack] { return stack()->canRedo(); }},
                    [&shell, stack] {
                        shell.showStatus(Tr::tr("Redone: %1").arg(stack()->redoText()));
                        stack()->redo();
                    });
}

void addHistoryPanel(Shell& shell)
{
    auto* view = new QUndoView;
    view->setEmptyLabel(Tr::tr("As opened"));
    view->setFrameShape(QFrame::NoFrame);
    QObject::connect(&shell, &Shell::documentChanged, view, [view](Document* document) {
        view->setStack(document ? document->undoStack() : nullptr);
    });
    shell.addPanel({.id = "history",
                    .title = Tr::tr("History"),
                    .group = PanelGroup::Overview,
                    .available = {When::Editing},
                    .order = 90,
                    .startsOpen = false},
                   view);
}

} // namespace

void installEditCommands(Shell& shell)
{
    addHistoryCommands(shell);
    addHistoryPanel(shell);
    const auto add = [&shell](EditCommand command, const QByteArray& name, const QString& title,
                              const QKeySequence& keys) {
        const bool selects = command == EditCommand::SelectAll;
        shell.addAction({.id = "edit." + name,
                         .title = title,
                         .menu = Menu::Edit,
                         .section = selects ? 30 : 20,
                         .shortcut = keys,
                         .icon = selects ? QString() : QString::fromLatin1(name),
                         .available = {When::Editing}},
                        [&shell, command] { shell.routeEdit(command); });
    };
    add(EditCommand::Cut, "cut", Tr::tr("Cu&t"), Qt::CTRL | Qt::Key_X);
    add(EditCommand::Copy, "copy", Tr::tr("&Copy"), Qt::CTRL | Qt::Key_C);
    add(EditCommand::Paste, "paste", Tr::tr("&Paste"), Qt::CTRL | Qt::Key_V);
    add(EditCommand::Duplicate, "duplicate", Tr::tr("Dup&licate"), Qt::CTRL | Qt::Key_D);
    add(EditCommand::Delete, "delete", Tr::tr("&Delete"), Qt::Key_Delete);
    add(EditCommand::SelectAll, "select-all", Tr::tr("Select &All"), Qt::CTRL | Qt::Key_A);
}

} // namespace sortie
