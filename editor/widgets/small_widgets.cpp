#include "editor/widgets/small_widgets.h"

#include "core/model/diagnostic.h"
#include "core/model/tr.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPen>
#include <QPixmap>
#include <QPushButton>
#include <QSizePolicy>

namespace sortie {
namespace {

QBoxLayout* tightLayout(QBoxLayout::Direction direction, QWidget* owner)
{
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

} // namespace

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
    QPushButton* accept = buttons->addButton(acceptTitle, QDialogButtonBox::AcceptRole);
    accept->setAccessibleName(acceptTitle);
    accept->setDefault(true);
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

void wrapPlainText(QLabel& label)
{
    label.setTextFormat(Qt::PlainText);
    label.setWordWrap(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label.setSizePolicy(policy);
}

HintLabel::HintLabel(QWidget* parent) : QLabel(parent)
{
    wrapPlainText(*this);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.92);
    setFont(smaller);
    hide();
}

void HintLabel::showHint(const QString& text)
{
    setForegroundRole(QPalette::PlaceholderText);
    setText(text);
    setVisible(!text.isEmpty());
}

void HintLabel::showError(const QString& text)
{
    showHint(text);
    QPalette colours;
    colours.setColor(QPalette::WindowText, severityColour(Severity::Error));
    setPalette(colours);
    setForegroundRole(QPalette::WindowText);
}

QToolButton* actionButton(const QString& iconName, const QString& title, QWidget* parent,
                          std::function<void()> clicked)
{
    QToolButton* button = iconButton(iconName, title);
    button->setParent(parent);
    button->setText(title);
    QObject::connect(button, &QToolButton::clicked, button, std::move(clicked));
    return button;
}

QBoxLayout* tightRow(QWidget* owner)
{
    return tightLayout(QBoxLayout::LeftToRight, owner);
}

QBoxLayout* tightColumn(QWidget* owner)
{
    return tightLayout(QBoxLayout::TopToBottom, owner);
}

QIcon swatchIcon(const QColor& colour)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.darker(140), 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(6, 6, 20, 20), 5, 5);
    painter.end();
    return pixmap;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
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
