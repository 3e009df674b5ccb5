#include "editor/games/starcraft/text/find_bar.h"

#include "editor/widgets/small_widgets.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sortie {
namespace {

QToolButton* wordButton(const QString& word, const QString& title)
{
    auto* button = new QToolButton;
    button->setText(word);
    button->setAccessibleName(title);
    button->setToolTip(title);
    button->setAutoRaise(true);
    return button;
}

} // namespace

FindBar::FindBar(Workbench& workbench, QPlainTextEdit& text, std::function<void()> replaced)
    : m_workbench(workbench), m_text(text), m_replaced(std::move(replaced)),
      m_sought(new QLineEdit), m_replacement(new QLineEdit),
      m_opener(wordButton(Tr::tr("Replace"), Tr::tr("Replace in the text")))
{
    m_sought->setPlaceholderText(Tr::tr("Find"));
    m_sought->setAccessibleName(Tr::tr("Find in the text"));
    m_replacement->setPlaceholderText(Tr::tr("Replace with"));
    m_replacement->setAccessibleName(Tr::tr("Replace with"));
    for (QLineEdit* line : {m_sought, m_replacement})
        line->setFixedWidth(fontMetrics().horizontalAdvance('x') * 18);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_opener->setCheckable(true);
    QToolButton* next =
        wordButton(Tr::tr("This One"), Tr::tr("Replace this one and find the next"));
    QToolButton* all = wordButton(Tr::tr("All"), Tr::tr("Replace All"));
    QWidget* replacing = rowOf({m_replacement, next, all});

    QBoxLayout* line = tightRow(this);
    line->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sought, m_opener, replacing})
        line->addWidget(widget);
    replacing->hide();

    connect(m_opener, &QToolButton::toggled, replacing, &QWidget::setVisible);
    connect(m_sought, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceNext);
    connect(next, &QToolButton::clicked, this, &FindBar::replaceNext);
    connect(all, &QToolButton::clicked, this, &FindBar::replaceAll);
    text.installEventFilter(this);
}

bool FindBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->modifiers() != Qt::ControlModifier
        || (key->key() != Qt::Key_F && key->key() != Qt::Key_H))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        const QString selected = m_text.textCursor().selectedText();
        if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
            m_sought->setText(selected);
        m_opener->setChecked(m_opener->isChecked() || key->key() == Qt::Key_H);
        m_sought->setFocus();
        m_sought->selectAll();
    }
    return true;
}

void FindBar::findNext()
{
    if (m_text.find(m_sought->text()))
        return;
    const QTextCursor first = m_text.document()->find(m_sought->text());
    if (first.isNull())
        tellOfNoMatch();
    else
        m_text.setTextCursor(first);
}

/// The first press only finds, so that nothing is replaced unseen.
void FindBar::replaceNext()
{
    if (m_text.textCursor().hasSelection()
        && m_text.textCursor().selectedText().compare(m_sought->text(), Qt::CaseInsensitive) == 0) {
        m_text.insertPlainText(m_replacement->text());
        m_replaced();
    }
    findNext();
}

void FindBar::replaceAll()
{
    QTextCursor whole(m_text.document());
    int count = 0;
    whole.beginEditBlock();
    for (QTextCursor found = m_text.document()->find(m_sought->text()); !found.isNull();
         found = m_text.document()->find(m_sought->text(), found), ++count)
        found.insertText(m_replacement->text());
    whole.endEditBlock();
    if (count == 0)
        return tellOfNoMatch();
    m_replaced();
    m_workbench.showStatus(Tr::tr("Places changed: %1.").arg(count));
}

void FindBar::tellOfNoMatch()
{
    m_workbench.showStatus(Tr::tr("The text does not contain “%1”.").arg(m_sought->text()));
}

} // namespace sortie
