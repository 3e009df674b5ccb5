#include "editor/widgets/row_list.h"

#include "editor/widgets/small_widgets.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace sortie {

RowList::RowList(QWidget* parent) : QListWidget(parent)
{
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RowList::showLines(const std::vector<Line>& lines)
{
    constexpr int mostRowsInSight = 10;
    const QSignalBlocker quiet(this);
    const int rows = static_cast<int>(lines.size());
    const int rowHeight = fontMetrics().height() + 6;
    const int current = std::max(currentRow(), 0);
    while (count() > rows)
        delete takeItem(count() - 1);
    for (int row = 0; row < rows; ++row) {
        if (row == count())
            addItem(QString());
        const Line& line = lines[static_cast<size_t>(row)];
        item(row)->setSizeHint({0, rowHeight});
        item(row)->setText(QString(line.text).replace('\n', ' '));
        item(row)->setToolTip(plainToolTip(line.text));
        item(row)->setData(Qt::CheckStateRole,
                           line.checked ? QVariant(*line.checked ? Qt::Checked : Qt::Unchecked)
                                        : QVariant());
    }
    if (const int wanted = std::min(current, rows - 1); wanted != currentRow())
        setCurrentRow(wanted);
    setFixedHeight(std::min(rows, mostRowsInSight) * rowHeight + 2 * frameWidth());
}

void RowList::onMoved(std::function<void(int, int)> moved, std::function<void()> dropped)
{
    m_moved = std::move(moved);
    m_dropped = std::move(dropped);
}

void RowList::moveCurrent(int rows)
{
    moveCurrentTo(currentRow() + rows);
    if (m_dropped)
        m_dropped();
}

void RowList::moveCurrentTo(int row)
{
    const int from = currentRow();
    if (!m_moved || from < 0 || row < 0 || row >= count() || row == from)
        return;
    m_moved(from, row);
    setCurrentRow(row);
}

void RowList::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    m_dragging = event->button() == Qt::LeftButton && itemAt(event->pos()) != nullptr;
}

void RowList::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragging || !m_moved)
        return QListWidget::mouseMoveEvent(event);
    const int y = event->pos().y();
    if (y < 0 || y >= viewport()->height())
        moveCurrentTo(currentRow() + (y < 0 ? -1 : 1));
    else
        moveCurrentTo(indexAt({1, y}).row());
}

void RowList::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragging, false) && m_dropped)
        m_dropped();
    QListWidget::mouseReleaseEvent(event);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    const bool isArrow = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (isArrow && event->modifiers().testFlag(Qt::AltModifier))
        moveCurrent(event->key() == Qt::Key_Up ? -1 : 1);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace sortie
