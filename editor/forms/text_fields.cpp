#include "core/model/tr.h"
#include "editor/document/draft.h"
#include "editor/forms/value_fields.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/draft_notices.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sortie {
namespace {

void showInEditor(QLineEdit& editor, const QString& text)
{
    if (editor.text() == text)
        return;
    editor.setText(text);
    if (!editor.hasFocus())
        editor.setCursorPosition(0);
}

void showInEditor(QPlainTextEdit& editor, const QString& text)
{
    const QSignalBlocker quiet(editor);
    if (editor.toPlainText() != text)
        editor.setPlainText(text);
}

/// What becomes of a refused text when the field lets go of it.
enum class Refused : std::uint8_t { Keep, Drop };

template <class Editor>
class TextField : public Field {
public:
    TextField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
              QString placeholder, Refused refused)
        : m_workbench(workbench), m_binding(std::move(binding)),
          m_placeholder(std::move(placeholder)), m_refused(refused), m_edit(workbench, label)
    {
        m_editor->setAccessibleName(label);
        m_editor->installEventFilter(this);
        QBoxLayout* column = tightColumn(this);
        column->addWidget(m_editor);
        column->addWidget(m_error);
    }

    void refresh() override
    {
        const std::optional<QString> value = m_binding.get();
        const bool same = std::exchange(m_known, value) == value;
        m_editor->setPlaceholderText(value ? m_placeholder : Tr::tr("(several)"));
        if (!same && !m_edit.isApplying())
            showStored();
    }

    [[nodiscard]] Editor* editor() const { return m_editor; }

protected:
    void store(const QString& text)
    {
        const Result<void> done =
            m_edit.applyInRun([&](Scenario& scenario) { return m_binding.set(scenario, text); });
        m_error->showError(done ? QString() : done.error().message);
        if (done)
            return dropDraft(m_workbench, m_draft);
        if (!m_draft)
            m_draft = new Draft(m_workbench.document());
        m_draft->field = m_editor->accessibleName();
        m_draft->text = text;
        m_draft->error = done.error();
        emit m_workbench.document()->draftsChanged();
    }

    /// Ends the run of typing. A refused text makes way for the document's, and goes into a notice.
    void showStored()
    {
        if (Draft* draft = std::exchange(m_draft, nullptr)) {
            if (m_refused == Refused::Keep && !draft->text.isEmpty()) {
                offerFieldText(m_workbench, *draft);
            } else {
                m_workbench.report(draft->error);
                dropDraft(m_workbench, draft);
            }
        }
        m_edit.finish();
        m_error->hide();
        showInEditor(*m_editor, m_known.value_or(QString()));
    }

    void takeBackTyping() { m_edit.cancel(); }
    virtual void leave() = 0;

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut)
            leave();
        return false;
    }

    [[nodiscard]] bool isRefused() const { return !m_draft.isNull(); }

private:
    MapWorkbench& m_workbench;
    Binding<QString> m_binding;
    QString m_placeholder;
    Refused m_refused;
    FieldEdit m_edit;
    Editor* m_editor = new Editor(this);
    HintLabel* m_error = new HintLabel(this);
    std::optional<QString> m_known;
    QPointer<Draft> m_draft;
};

class LineField : public TextField<QLineEdit> {
public:
    LineField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
              const QString& placeholder, Refused refused)
        : TextField(workbench, label, std::move(binding), placeholder, refused)
    {
        connect(editor(), &QLineEdit::textEdited, this, &LineField::store);
        connect(editor(), &QLineEdit::returnPressed, this, &LineField::leave);
    }

private:
    void leave() override
    {
        if (isRefused()) // A line must not be left as its last accepted beginning.
            takeBackTyping();
        showStored();
    }
};

/// A refused text stays here to be mended until the designer turns to something else.
class ParagraphField : public TextField<QPlainTextEdit> {
public:
    ParagraphField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                   int lines, const QString& placeholder)
        : TextField(workbench, label, std::move(binding), placeholder, Refused::Keep)
    {
        editor()->setTabChangesFocus(true);
        editor()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // This layout counts its height in lines.
        const auto fit = [text = editor(), lines](QSizeF size) {
            constexpr int mostLines = 16;
            const int shown = std::max(lines, std::min(qRound(size.height()), mostLines));
            text->setFixedHeight(text->fontMetrics().lineSpacing() * shown + 14);
        };
        fit({});
        connect(editor()->document()->documentLayout(),
                &QAbstractTextDocumentLayout::documentSizeChanged, this, fit, Qt::QueuedConnection);
        connect(editor(), &QPlainTextEdit::textChanged, this,
                [this] { store(editor()->toPlainText()); });
        connect(&workbench, &Workbench::selectionChanged, this, &ParagraphField::release);
        connect(&workbench, &Workbench::documentChanged, this, &ParagraphField::release);
        connect(qApp, &QApplication::focusChanged, this, &ParagraphField::followFocus);
    }

    // The editor outlives this class, and gives up the focus as it ends.
    ~ParagraphField() override { qApp->disconnect(this); }

private:
    void followFocus(const QWidget* /*old*/, const QWidget* now)
    {
        if (!isRefused() || !now)
            return;
        if (now == editor()) // Back from a dialog, perhaps with another encoding.
            store(editor()->toPlainText());
        else if (now->window() == window() && !now->inherits("QMenuBar"))
            release();
    }

    void release()
    {
        if (isRefused())
            showStored();
    }

    void leave() override
    {
        if (!isRefused())
            showStored();
    }
};

} // namespace

Field* nameField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder)
{
    return new LineField(workbench, label, std::move(binding), placeholder, Refused::Drop);
}

Field* lineField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder)
{
    return new LineField(workbench, label, std::move(binding), placeholder, Refused::Keep);
}

Field* paragraphField(MapWorkbench& workbench, const QString& label, Binding<QString> binding,
                      int lines, const QString& placeholder)
{
    return new ParagraphField(workbench, label, std::move(binding), lines, placeholder);
}

TypedField<QLineEdit> typedLine(MapWorkbench& workbench, const QString& label,
                                Binding<QString> binding, const QString& placeholder)
{
    auto* field = new LineField(workbench, label, std::move(binding), placeholder, Refused::Keep);
    return {field, field->editor()};
}

TypedField<QPlainTextEdit> typedParagraph(MapWorkbench& workbench, const QString& label,
                                          Binding<QString> binding, int lines)
{
    auto* field = new ParagraphField(workbench, label, std::move(binding), lines, {});
    return {field, field->editor()};
}

} // namespace sortie
