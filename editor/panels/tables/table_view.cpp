#include "editor/panels/tables/table_view.h"

#include "editor/panels/tables/element_model.h"

#include <QPainter>

#include <algorithm>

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
    m_words = text.split(' ', Qt::SkipEmptyParts);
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
    if (m_words.isEmpty())
        return true;
    const QString text = m_model.index(row, 0, parent).data(ElementModel::searchRole).toString()
                         + '\n' + parent.data().toString();
    return std::ranges::all_of(
        m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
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

void TableView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const bool isFiltered = static_cast<TableFilter*>(model())->sourceModel()->rowCount() > 0;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     isFiltered ? Tr::tr("Nothing matches the search.") : m_emptyText);
}

} // namespace sortie
