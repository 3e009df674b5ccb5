#pragma once

#include <QIcon>
#include <QLabel>

#include <functional>

class QBoxLayout;
class QToolButton;

// Small pieces that the panels are built from.

namespace sortie {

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

/// Gives the keys to the first field with that label that shows.
void focusField(const QWidget& within, const QString& label);

/// Puts the controls inside `root` into the tab order as its layouts show them.
void orderTabStops(QWidget* root);

} // namespace sortie
