#pragma once

#include <QLabel>
#include <QTextCharFormat>

#include <functional>

class QToolButton;

// Texts with a game's codes for colour and alignment.
namespace sortie {

/// Markup that shows it as the game would. None of the text itself is taken for markup.
QString colouredHtml(const QString& text);

/// Shows a text on the game's dark ground.
class ColouredLabel : public QLabel {
public:
    explicit ColouredLabel(const QString& name, QWidget* parent = nullptr);
    void showText(const QString& text);
};

/// Offers the codes, and calls `insert` with the chosen one.
QToolButton* textCodeButton(QWidget* parent, std::function<void(QChar code)> insert);

/// How a code looks where it is typed: on a patch of its own colour.
QTextCharFormat formatOfCode(QChar code);

} // namespace sortie
