#include "editor/panels/forms/parts.h"

#include "editor/app/look/parts.h"
#include "editor/app/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sortie {
namespace {

QBoxLayout* tightLayout(QBoxLayout::Direction direction, QWidget* owner)
{
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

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

void focusField(const QWidget& within, const QString& label)
{
    for (QWidget* field : within.findChildren<QWidget*>()) {
        if (field->isVisible() && field->accessibleName() == label)
            return field->setFocus();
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
