#pragma once

#include <QLabel>
#include <QToolButton>

#include <initializer_list>

class QAbstractScrollArea;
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

/// A rounded plate that stands out from the map or from a page.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sortie
