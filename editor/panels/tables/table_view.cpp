#include "editor/panels/tables/table_view.h"

#include "editor/panels/tables/element_model.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QKeyEvent>

namespace sortie {

TableFilter::TableFilter(ElementModel& model, QObject* parent)
    : QSortFilterProxyModel(parent), m_model(model)
{
    setSourceModel(&model);
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
    m_collator.setNumericMode(true);
    setRecursiveFilteringEnabled(true);
}

void TableFilter::search(const QString& text)
{
    m_search = text.trimmed();
    invalidateRowsFilter();
}

void TableFilter::sort(int column, Qt::SortOrder order)
{
    // The model is in the order of the numbers already, and leaving it so costs nothing.
    const bool asListed = column == m_model.numberColumn() && order == Qt::AscendingOrder;
    QSortFilterProxyModel::sort(asListed ? -1 : column, order);
}

bool TableFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    if (m_search.isEmpty())
        return true;
    const QString text = m_model.index(row, 0, parent).data(ElementModel::searchRole).toString()
                         + '\n' + parent.data().toString();
    return holdsEveryWord(text, m_search);
}

bool TableFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const bool leftIsGroup = m_model.groupAt(left) != nullptr;
    if (leftIsGroup != (m_model.groupAt(right) != nullptr))
        return leftIsGroup == (sortOrder() == Qt::AscendingOrder);
    return m_collator(left.data().toString(), right.data().toString());
}

TableView::TableView(QString emptyText, QWidget* parent)
    : QTreeView(parent), m_emptyText(std::move(emptyText))
{
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setRootIsDecorated(false);
    setSortingEnabled(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

bool TableView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    return QTreeView::edit(
        trigger == EditKeyPressed ? index.siblingAtColumn(ElementModel::nameColumn) : index,
        trigger, event);
}

bool TableView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const bool isFiltered = static_cast<TableFilter*>(model())->sourceModel()->rowCount() > 0;
    paintEmptyNote(*this, isFiltered ? noMatchText() : m_emptyText);
}

} // namespace sortie
