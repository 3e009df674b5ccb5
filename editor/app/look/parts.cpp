#include "editor/app/look/parts.h"

#include "core/model/tr.h"
#include "editor/app/icons.h"

#include <QAbstractScrollArea>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sortie {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* faintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QToolButton* iconButton(const QString& iconName, const QString& title)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(title);
    button->setAccessibleName(title);
    button->setAutoRaise(true);
    return button;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QWidget* dialogButtons(QDialog& dialog, const QString& acceptTitle)
{
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(acceptTitle, QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void paintEmptyNote(const QAbstractScrollArea& view, const QString& text)
{
    QPainter painter(view.viewport());
    painter.setPen(view.palette().placeholderText().color());
    painter.drawText(view.viewport()->rect().adjusted(20, 0, -20, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

} // namespace sortie
