
#include "editor/widgets/focus.h"

#include <QApplication>
#include <QLayout>
#include <QLayoutItem>
#include <QLineEdit>
#include <QPointer>

namespace sortie {
namespace {

void collectTabStops(QLayout* layout, QWidgetList& stops)
{
    for (int position = 0; layout && position < layout->count(); ++position) {
        QLayoutItem* item = layout->itemAt(position);
        QWidget* widget = item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
            stops << widget;
        else
            collectTabStops(widget ? widget->layout() : item->layout(), stops);
    }
}

} // namespace

QWidgetList focusChainOf(const QWidget& within)
{
    QWidgetList chain;
    for (QWidget* next = within.nextInFocusChain(); next != &within;
         next = next->nextInFocusChain()) {
        if (within.isAncestorOf(next))
            chain << next;
    }
    return chain;
}

bool focusField(const QWidget& within, const QString& label)
{
    for (QWidget* field : focusChainOf(within)) {
        if (field->isVisible() && field->accessibleName() == label) {
            field->setFocus(Qt::ShortcutFocusReason); // For this reason a line selects its text.
            return true;
        }
    }
    return false;
}

void startRetyping(const QWidget& within)
{
    for (QWidget* field : focusChainOf(within)) {
        if (auto* line = qobject_cast<QLineEdit*>(field)) {
            line->setFocus();
            return line->selectAll();
        }
    }
}

void commitTyping()
{
    if (const QPointer field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field)
            field->setFocus();
    }
}

void orderTabStops(QWidget* root)
{
    QWidgetList stops;
    collectTabStops(root->layout(), stops);
    for (qsizetype position = 1; position < stops.size(); ++position)
        QWidget::setTabOrder(stops[position - 1], stops[position]);
}

} // namespace sortie
