#include "editor/panels/tables/element_table.h"

#include "core/edit/triggers.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/tables/element_model.h"
#include "editor/panels/tables/row_commands.h"
#include "editor/panels/tables/table_view.h"
#include "editor/play/live_states.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace sortie {

ElementTable::ElementTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                           const LiveStates& liveStates, std::unique_ptr<TableSource> source,
                           const QString& title, const QString& emptyText)
    : m_workbench(workbench), m_extensions(extensions), m_liveStates(liveStates),
      m_model(new ElementModel(workbench, liveStates, std::move(source), this)),
      m_proxy(new TableFilter(*m_model, this)), m_view(new TableView(emptyText, this)),
      m_search(makeSearchField(Tr::tr("Search"))), m_buttons(tightRow())
{
    m_search->setMaximumWidth(fontMetrics().horizontalAdvance('x') * 33);
    m_buttons->setSpacing(1);
    QBoxLayout* bar = tightRow();
    bar->setContentsMargins(3, 2, 3, 2);
    bar->addLayout(m_buttons);
    bar->addStretch(1);
    bar->addWidget(m_search, 4);
    QBoxLayout* column = tightColumn(this);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_view);

    setUpView(title);
    followWorkbench();
    showLive();
}

void ElementTable::setUpView(const QString& title)
{
    m_view->setAccessibleName(title);
    m_view->setModel(m_proxy);
    m_view->sortByColumn(m_model->numberColumn(), Qt::AscendingOrder);
    QHeaderView* header = m_view->header();
    header->setStretchLastSection(false);
    for (int column = 0; const TableColumn& spec : m_model->columns()) {
        header->resizeSection(column, fontMetrics().horizontalAdvance('x') * spec.width);
        if (spec.width == 0)
            header->setSectionResizeMode(column, QHeaderView::Stretch);
        ++column;
    }
    header->moveSection(m_model->stateColumn(), 1);

    const auto groupTitle = [](const QModelIndex& index) { return index.data().toString(); };
    connect(m_view, &QTreeView::collapsed, this,
            [=, this](const QModelIndex& index) { m_collapsed.insert(groupTitle(index)); });
    connect(m_view, &QTreeView::expanded, this, [=, this](const QModelIndex& index) {
        if (!m_syncing)
            m_collapsed.remove(groupTitle(index));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { takeSelection(); });
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { showMenu(at); });
    connect(m_view, &QTreeView::clicked, this, [this] {
        if (m_workbench.mode() == Mode::Edit)
            m_workbench.raisePanel("inspector");
    });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const ElementRef element = m_model->elementAt(m_proxy->mapToSource(index));
        if (element == ElementRef{})
            return;
        m_workbench.document()->reveal(element);
        m_workbench.raisePanel("inspector");
    });
    connect(m_search, &QLineEdit::textChanged, this,
            [this](const QString& text) { changeRows([&] { m_proxy->search(text); }); });
}

void ElementTable::followWorkbench()
{
    connect(&m_workbench, &Workbench::documentChanged, this, [this] {
        changeRows([this] { m_model->reload(); });
        m_search->clear();
        m_view->scrollToTop();
    });
    connect(&m_workbench, &Workbench::scenarioChanged, this,
            [this](const Change& change) { changeRows([&] { m_model->follow(change); }); });
    connect(&m_workbench, &Workbench::selectionChanged, this, [this] { showSelection(); });
    connect(&m_workbench, &Workbench::revealRequested, this, [this](const ElementRef& element) {
        if (m_model->indexOf(element).isValid() && !viewIndexOf(element).isValid())
            m_search->clear();
        scrollTo(element);
    });
    connect(&m_liveStates, &LiveStates::changed, this, [this] { showLive(); });
    m_workbench.addEditTarget(this, [this](EditCommand command) { run(command); });
}

void ElementTable::changeRows(const std::function<void()>& change)
{
    bool rowsAppeared = false;
    const int scrolled = m_view->verticalScrollBar()->value();
    {
        // A row that leaves the search stays selected, or its form would vanish while it is edited.
        const QScopedValueRollback syncing(m_syncing, true);
        const QObject scope;
        connect(m_proxy, &QAbstractItemModel::modelReset, &scope, [&] { rowsAppeared = true; });
        connect(m_proxy, &QAbstractItemModel::rowsInserted, &scope, [&] { rowsAppeared = true; });
        change();
        if (rowsAppeared)
            restoreGroups();
    }
    if (rowsAppeared) {
        showSelection();
        m_view->verticalScrollBar()->setValue(scrolled);
    }
}

void ElementTable::restoreGroups()
{
    int groups = 0;
    for (; const TableGroup* group = m_model->groupAt(m_model->index(groups, 0, {})); ++groups) {
        if (!m_collapsed.contains(group->title) || !m_search->text().isEmpty())
            m_view->expand(m_proxy->mapFromSource(m_model->index(groups, 0, {})));
    }
    m_view->setRootIsDecorated(groups > 0);
}

QModelIndex ElementTable::viewIndexOf(const ElementRef& element) const
{
    return m_proxy->mapFromSource(m_model->indexOf(element));
}

void ElementTable::scrollTo(const ElementRef& element)
{
    if (const QModelIndex index = viewIndexOf(element); index.isValid())
        m_view->scrollTo(index);
}

std::vector<ElementRef> ElementTable::selectedRows() const
{
    std::vector<ElementRef> rows =
        m_workbench.document() ? m_workbench.document()->selection() : Selection{};
    std::erase_if(rows, [this](const ElementRef& row) { return !m_model->indexOf(row).isValid(); });
    return rows;
}

void ElementTable::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection ranges;
    for (const ElementRef& element : selectedRows()) {
        const QModelIndex index = viewIndexOf(element);
        if (!ranges.isEmpty() && index.isValid()
            && index.siblingAtRow(index.row() - 1) == ranges.last().bottomRight())
            ranges.last() = {ranges.last().topLeft(), index};
        else
            ranges.select(index, index);
    }
    QItemSelectionModel* selection = m_view->selectionModel();
    selection->select(ranges, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!ranges.isEmpty() && !selection->isSelected(selection->currentIndex()))
        selection->setCurrentIndex(ranges.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void ElementTable::takeSelection()
{
    if (m_syncing || !m_workbench.document())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    Selection chosen;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const ElementRef element =
                m_model->elementAt(m_proxy->mapToSource(m_proxy->index(row, 0, range.parent())));
            if (element != ElementRef{})
                chosen.push_back(element);
        }
    }
    std::ranges::sort(chosen, {}, [this](const ElementRef& element) {
        const QModelIndex index = m_model->indexOf(element);
        return std::pair(index.internalId() - 1, index.row());
    });
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    m_workbench.document()->select(std::move(chosen));
}

void ElementTable::showLive()
{
    m_view->setColumnHidden(m_model->stateColumn(), !m_liveStates.isLive());
    m_view->viewport()->update();
}

void ElementTable::addMenuButton(const QString& iconName, const QString& title,
                                 std::function<QList<QAction*>()> actions)
{
    QToolButton* button = actionButton(iconName, title, this, [] {});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto offered = [actions = std::move(actions)] {
        QList<QAction*> list = actions();
        list.removeIf([](const QAction* action) { return !action->isEnabled(); });
        return list;
    };
    connect(button, &QToolButton::clicked, this, [button, offered] {
        const QList<QAction*> list = offered();
        if (list.size() == 1)
            return list[0]->trigger();
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        menu->addActions(list);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    connect(
        &m_workbench, &Workbench::documentChanged, button,
        [button, offered] { button->setVisible(!offered().isEmpty()); }, Qt::QueuedConnection);
    m_buttons->addWidget(button);
}

void ElementTable::addNote(QWidget* note)
{
    m_buttons->addSpacing(8);
    m_buttons->addWidget(note);
}

void ElementTable::addEditing()
{
    m_editable = true;
    m_buttons->addSpacing(8);
    const auto addButton = [this](const char* iconName, const QString& title,
                                  std::function<void()> act, const QKeySequence& keys = {}) {
        QToolButton* button = actionButton(iconName, title, this, act);
        const auto update = [this, button] { button->setEnabled(!selectedRows().empty()); };
        connect(&m_workbench, &Workbench::selectionChanged, button, update);
        connect(&m_workbench, &Workbench::documentChanged, button, update);
        m_buttons->addWidget(button);
        if (!keys.isEmpty()) {
            m_view->addAction(title, keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
            button->setToolTip(
                QString("%1 (%2)").arg(title, keys.toString(QKeySequence::NativeText)));
        }
    };
    addButton("duplicate", Tr::tr("Duplicate"), [this] { run(EditCommand::Duplicate); });
    addButton("delete", Tr::tr("Delete"), [this] { run(EditCommand::Delete); });
    addButton(
        "up", Tr::tr("Move up"), [this] { moveSelection(-1); }, Qt::ALT | Qt::Key_Up);
    addButton(
        "down", Tr::tr("Move down"), [this] { moveSelection(1); }, Qt::ALT | Qt::Key_Down);
}

void ElementTable::run(EditCommand command)
{
    if (command == EditCommand::SelectAll)
        m_view->selectAll();
    else if (m_editable || command == EditCommand::Delete)
        runRowCommand(m_workbench, command, selectedRows());
}

void ElementTable::moveSelection(int rows)
{
    const std::vector<ElementRef> moved = selectedRows();
    if (moved.empty())
        return;
    m_view->sortByColumn(m_model->numberColumn(), Qt::AscendingOrder);
    const QModelIndex edge = viewIndexOf(rows < 0 ? moved.front() : moved.back());
    const ElementRef neighbour =
        m_model->elementAt(m_proxy->mapToSource(edge.siblingAtRow(edge.row() + rows)));
    m_workbench.document()->edit(Tr::tr("Reorder"), [&](Scenario& scenario) {
        moveBeside(scenario, moved, neighbour, rows > 0);
    });
    scrollTo(moved.front());
}

void ElementTable::showMenu(QPoint position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<ElementRef> rows = selectedRows();
    for (const QByteArray& id : m_extensions.rowActions) {
        if (QAction* action = m_workbench.action(id); action && action->isEnabled())
            menu->addAction(action);
    }
    menu->addAction(m_workbench.action("edit.find-usages"));
    const QModelIndex name = m_view->currentIndex().siblingAtColumn(ElementModel::nameColumn);
    if (name.flags().testFlag(Qt::ItemIsEditable))
        menu->addAction(Tr::tr("Rename"), this, [this] {
            m_view->edit(m_view->currentIndex().siblingAtColumn(ElementModel::nameColumn));
        });
    if (m_extendMenu && !rows.empty())
        m_extendMenu(*menu);
    menu->addSeparator();
    const auto addCommand = [&](const char* iconName, const QString& title, EditCommand command) {
        menu->addAction(icon(iconName), title, this, [this, command] { run(command); })
            ->setEnabled(!rows.empty() || command == EditCommand::Paste);
    };
    if (m_editable) {
        addCommand("cut", Tr::tr("Cut"), EditCommand::Cut);
        addCommand("copy", Tr::tr("Copy"), EditCommand::Copy);
        addCommand("paste", Tr::tr("Paste"), EditCommand::Paste);
        addCommand("duplicate", Tr::tr("Duplicate"), EditCommand::Duplicate);
    }
    addCommand("delete", Tr::tr("Delete"), EditCommand::Delete);
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace sortie
