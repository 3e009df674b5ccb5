#pragma once

#include <QLabel>
#include <QToolButton>

#include <functional>
#include <initializer_list>

class QAbstractScrollArea;
class QBoxLayout;
class QDialog;

// Small widgets that look the same throughout the window.

namespace sortie {

/// Never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// A plain label in the colour of hints.
QLabel* faintLabel(const QString& text = {});

/// A plain label in a heavier font, `scale` times the usual size.
QLabel* headingLabel(const QString& text, double scale = 1);

/// A flat button that shows only its icon. `title` is its tooltip and accessible name.
QToolButton* iconButton(const QString& iconName, const QString& title);

/// Widgets side by side, without margins.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);

/// A default button that accepts the dialog, and Cancel.
QWidget* dialogButtons(QDialog& dialog, const QString& acceptTitle);

/// For a view's paintEvent: says in its middle why it is empty.
void paintEmptyNote(const QAbstractScrollArea& view, const QString& text);

/// Makes a label wrap at whatever width it is given, and never take its text for markup.
void wrapPlainText(QLabel& label);

/// Quiet, wrapping plain text that hides itself while it is empty.
class HintLabel : public QLabel {
public:
    explicit HintLabel(QWidget* parent);

    void showHint(const QString& text);
    void showError(const QString& text);
};

/// A flat button whose title is its tooltip and its accessible name.
QToolButton* actionButton(const QString& iconName, const QString& title, QWidget* parent,
                          std::function<void()> clicked);

/// A layout without margins, for `owner` or to be nested when that is null.
QBoxLayout* tightRow(QWidget* owner = nullptr);
QBoxLayout* tightColumn(QWidget* owner = nullptr);

QIcon swatchIcon(const QColor& colour);

/// A tooltip that shows plain text as it is, and wraps.
QString plainToolTip(const QString& text);

/// A rounded plate that stands out from the map or from a page.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sortie
