#include "editor/app/dialogs/action_list.h"

#include "core/model/tr.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace sortie {
namespace {

enum ActionColumn : std::uint8_t { ActionTitle, ActionMenu, ActionKeys };

} // namespace

ActionList::ActionList(const ActionRegistry& actions, Lists lists)
    : m_actions(actions), m_search(new QLineEdit)
{
    setAccessibleName(Tr::tr("Commands"));
    setHeaderLabels({Tr::tr("Command", "to run"), Tr::tr("Menu"), Tr::tr("Keys")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(ActionTitle, QHeaderView::Stretch);

    std::vector<ActionRegistry::Entry> entries = actions.entries();
    std::ranges::stable_sort(entries, {}, [](const ActionRegistry::Entry& entry) {
        return std::tuple(entry.spec.menu == Menu::None, entry.spec.menu, entry.spec.section);
    });
    for (const auto& [spec, action] : entries) {
        if (action->menu() || (lists == Lists::Enabled && !action->isEnabled()))
            continue;
        auto* item = new QTreeWidgetItem(
            this, {plainTitle(action->text()), plainTitle(menuTitle(spec.menu))});
        item->setData(ActionTitle, Qt::UserRole, spec.id);
        item->setForeground(ActionMenu, palette().placeholderText());
    }
    showKeys();

    m_search->setAccessibleName(Tr::tr("Search commands"));
    m_search->setPlaceholderText(Tr::tr("Search commands"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &ActionList::narrow);
    narrow({});
}

const ActionRegistry::Entry* ActionList::entryOf(const QTreeWidgetItem* item) const
{
    return item ? m_actions.find(item->data(ActionTitle, Qt::UserRole).toByteArray()) : nullptr;
}

const ActionRegistry::Entry* ActionList::currentEntry() const
{
    return entryOf(currentItem());
}

void ActionList::showKeys()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setText(ActionKeys,
                      entryOf(item)->action->shortcut().toString(QKeySequence::NativeText));
    }
}

void ActionList::narrow(const QString& search)
{
    QTreeWidgetItem* best = nullptr;
    const auto leads = [&](const QTreeWidgetItem* item) {
        return item->text(ActionTitle).startsWith(search, Qt::CaseInsensitive);
    };
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const QString text =
            item->text(ActionTitle) + ' ' + item->text(ActionMenu) + ' ' + item->text(ActionKeys);
        item->setHidden(!holdsEveryWord(text, search));
        if (!item->isHidden() && (!best || (leads(item) && !leads(best))))
            best = item;
    }
    setCurrentItem(best);
    viewport()->update();
}

void ActionList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!itemAt(0, 0))
        paintEmptyNote(*this, noMatchText());
}

bool ActionList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_search && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
            || key == Qt::Key_PageDown)
            return QCoreApplication::sendEvent(this, event);
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace sortie
