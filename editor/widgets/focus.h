#pragma once

#include <QWidget>

namespace sortie {

// Which widget has the keys.

/// Everything inside a widget, in the order of the Tab key.
QWidgetList focusChainOf(const QWidget& within);

/// Gives the keys to the first field with that label that shows, if there is one.
bool focusField(const QWidget& within, const QString& label);

/// Gives the keys to the first line of text, so that typing replaces it.
void startRetyping(const QWidget& within);

/// Puts what is being typed in a field into the document, as leaving the field would.
void commitTyping();

/// Puts the controls inside `root` into the tab order as its layouts show them.
void orderTabStops(QWidget* root);

} // namespace sortie
