#include "editor/widgets/loss_list.h"

#include "core/model/tr.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>

namespace sortie {

LossList::LossList(QWidget* parent)
    : QWidget(parent), m_heading(plainLabel()), m_lines(new QListWidget)
{
    m_lines->setAccessibleName(Tr::tr("What is removed"));
    m_lines->setSelectionMode(QAbstractItemView::NoSelection);
    m_lines->setUniformItemSizes(true);
    m_lines->setMinimumWidth(fontMetrics().horizontalAdvance('x') * 56);
    QBoxLayout* column = tightColumn(this);
    column->addWidget(m_heading);
    column->addWidget(m_lines);
}

void LossList::showLosses(const QStringList& losses)
{
    m_heading->setText(losses.isEmpty() ? Tr::tr("Nothing else is removed.")
                                        : Tr::tr("This also removes:"));
    m_lines->clear();
    m_lines->addItems(losses);
}

bool agreesToLosses(QWidget* parent, const QString& command, const QStringList& losses)
{
    if (losses.isEmpty())
        return true;
    QDialog dialog(parent);
    dialog.setWindowTitle(command);
    auto* list = new LossList;
    list->showLosses(losses);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(dialogButtons(dialog, command));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace sortie
