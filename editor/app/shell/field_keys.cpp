// Decides when a key belongs to the field with the focus, and when to the window.

#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sortie {
namespace {

struct FieldText {
    QString text;
    bool canUndo = false;
};

/// Qt makes it itself, and hands it only to a subclass.
const QLineEdit* lineInSpinBox(const QAbstractSpinBox& box)
{
    for (const QObject* part : box.children()) {
        if (const auto* line = qobject_cast<const QLineEdit*>(part))
            return line;
    }
    return nullptr;
}

/// None for another widget. An editor of a class of its own has its own rules for keys.
std::optional<FieldText> fieldTextOf(const QWidget* widget)
{
    if (widget && widget->metaObject() == &QPlainTextEdit::staticMetaObject) {
        const auto* paragraph = static_cast<const QPlainTextEdit*>(widget);
        return FieldText{paragraph->toPlainText(), paragraph->document()->isUndoAvailable()};
    }
    const auto* box = qobject_cast<const QAbstractSpinBox*>(widget);
    const auto* line = box ? lineInSpinBox(*box) : qobject_cast<const QLineEdit*>(widget);
    return line ? std::optional(FieldText{line->text(), line->isUndoAvailable()}) : std::nullopt;
}

class FieldKeys : public QObject {
public:
    explicit FieldKeys(Shell& shell) : QObject(shell.window()), m_canvas(shell.canvas())
    {
        connect(qApp, &QApplication::focusChanged, this, [this] { watchFocus(); });
        connect(&m_canvas, &Canvas::pointerMoved, this, [this] { followPointer(); });
        connect(&shell, &Shell::documentAdded, this, [this](Document* document) {
            connect(document->undoStack(), &QUndoStack::indexChanged, this, [this] {
                settle();
                noteUse();
            });
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type()
            == QEvent::FocusOut) // The next field is watched only once it has the focus.
            noteLeaving(static_cast<QFocusEvent*>(event)->reason());
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool undoes = key.matches(QKeySequence::Undo);
        if (!undoes && !key.matches(QKeySequence::Redo)) {
            if (!key.text().isEmpty())
                noteUse();
            return false;
        }
        if (!isForDocument(undoes)) {
            m_undidTyping = m_undidTyping || undoes;
            return false;
        }
        event->ignore();
        return true;
    }

private:
    void watchFocus()
    {
        const QWidget* former = m_field;
        if (m_field)
            m_field->removeEventFilter(this);
        m_field = QApplication::focusWidget();
        if (m_field)
            m_field->installEventFilter(this);
        if (m_field != former)
            settle();
    }

    void settle()
    {
        m_settledText = fieldTextOf(m_field).value_or(FieldText{}).text;
        m_undidTyping = false;
    }

    /// A field undoes only the typing that the document has not taken, as in a search.
    [[nodiscard]] bool isForDocument(bool undoes) const
    {
        const std::optional<FieldText> field = fieldTextOf(m_field);
        if (!field || QApplication::activeModalWidget() || QApplication::activePopupWidget())
            return false;
        return undoes ? !field->canUndo || field->text == m_settledText : !m_undidTyping;
    }

    void noteLeaving(Qt::FocusReason reason)
    {
        if (reason != Qt::TabFocusReason && reason != Qt::BacktabFocusReason)
            m_wasUsed = false;
    }

    void noteUse()
    {
        m_wasUsed = true;
        const std::optional<Pointer>& pointer = m_canvas.pointer();
        m_restsAt =
            pointer && m_canvas.underMouse() ? std::optional(pointer->position) : std::nullopt;
    }

    /// After an edit the keys follow the mouse onto the map. They stay in a field that still waits
    /// for its text, and through a nudge of a mouse that rests there.
    void followPointer()
    {
        const std::optional<Pointer>& pointer = m_canvas.pointer();
        if (!pointer || !m_field || m_field->window() != m_canvas.window()
            || QApplication::activePopupWidget())
            return;
        const bool isDone =
            qobject_cast<QComboBox*>(m_field) || (m_wasUsed && fieldTextOf(m_field));
        if (isDone
            && (!m_restsAt
                || (pointer->position - *m_restsAt).manhattanLength()
                       > 2 * QApplication::startDragDistance()))
            m_canvas.setFocus();
    }

    Canvas& m_canvas;
    QPointer<QWidget> m_field;
    QString m_settledText; ///< As it was on getting the focus, or after the document's last step.
    bool m_undidTyping = false;
    bool m_wasUsed = false;
    std::optional<QPointF> m_restsAt; ///< Where the mouse was over the map at the last key.
};

} // namespace

void installFieldKeys(Shell& shell)
{
    new FieldKeys(shell);
}

} // namespace sortie
