#pragma once

#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace sortie {

class Workbench;

/// Finds and replaces in a text, in any letter case. Ctrl+F and Ctrl+H in that text lead here.
class FindBar : public QWidget {
public:
    /// `replaced` is called when the text has been changed.
    FindBar(Workbench& workbench, QPlainTextEdit& text, std::function<void()> replaced);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void findNext();
    void replaceNext();
    void replaceAll();
    void tellOfNoMatch();

    Workbench& m_workbench;
    QPlainTextEdit& m_text;
    std::function<void()> m_replaced;
    QLineEdit* m_sought;
    QLineEdit* m_replacement;
    QToolButton* m_opener;
};

} // namespace sortie
