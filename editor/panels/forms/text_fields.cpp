#include "core/model/tr.h"
#include "editor/app/files/drafts.h"
#include "editor/panels/forms/parts.h"
#include "editor/panels/forms/value_fields.h"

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

template <class Editor>
class TextField : public Field {
public:
    TextField(Workbench& workbench, const QString& label, Binding<QString> binding,
              QString placeholder)
        : m_workbench(workbench), m_binding(std::move(binding)),
          m_placeholder(std::move(placeholder)), m_edit(workbench, label)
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

protected:
    Result<void> store(const QString& text)
    {
        Result<void> done =
            m_edit.applyInRun([&](Scenario& scenario) { return m_binding.set(scenario, text); });
        m_error->showError(done ? QString() : done.error().message);
        return done;
    }

    /// Ends the run of typing, and puts the document's text in place of one that it refused.
    virtual void showStored()
    {
        m_edit.finish();
        m_error->hide();
        showInEditor(*m_editor, m_known.value_or(QString()));
    }

    virtual void finish() = 0;

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut)
            finish();
        return false;
    }

    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] Editor* editor() const { return m_editor; }
    [[nodiscard]] FieldEdit& edit() { return m_edit; }

private:
    Workbench& m_workbench;
    Binding<QString> m_binding;
    QString m_placeholder;
    FieldEdit m_edit;
    Editor* m_editor = new Editor(this);
    HintLabel* m_error = new HintLabel(this);
    std::optional<QString> m_known;
};

class LineField : public TextField<QLineEdit> {
public:
    LineField(Workbench& workbench, const QString& label, Binding<QString> binding,
              const QString& placeholder)
        : TextField(workbench, label, std::move(binding), placeholder)
    {
        connect(editor(), &QLineEdit::textEdited, this,
                [this](const QString& text) { m_stored = store(text); });
        connect(editor(), &QLineEdit::returnPressed, this, &LineField::finish);
    }

private:
    void showStored() override
    {
        m_stored = {};
        TextField::showStored();
    }

    void finish() override
    {
        if (const Result<void> stored = std::exchange(m_stored, {}); !stored) {
            const QString typed = editor()->text();
            edit().cancel(); // A name must not be left as its last accepted beginning.
            workbench().notify({Severity::Error, stored.error().text(),
                                typed.isEmpty() ? QStringList() : QStringList(typed)});
        }
        showStored();
    }

    Result<void> m_stored;
};

/// Too long to type again, so a refused text is a draft. It stays in the field to be mended until
/// the designer turns to something else, and then goes into a notice.
class ParagraphField : public TextField<QPlainTextEdit> {
public:
    ParagraphField(Workbench& workbench, const QString& label, Binding<QString> binding, int lines,
                   const QString& placeholder)
        : TextField(workbench, label, std::move(binding), placeholder)
    {
        editor()->setTabChangesFocus(true);
        editor()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        editor()->setFixedHeight(editor()->fontMetrics().lineSpacing() * lines + 12);
        connect(editor(), &QPlainTextEdit::textChanged, this, &ParagraphField::storeOrKeep);
        connect(&workbench, &Workbench::selectionChanged, this, &ParagraphField::release);
        connect(&workbench, &Workbench::documentChanged, this, &ParagraphField::release);
        connect(qApp, &QApplication::focusChanged, editor(), [this](QWidget*, const QWidget* now) {
            if (m_draft && now == editor()) // Back from a dialog, perhaps with another encoding.
                storeOrKeep();
            else if (m_draft && now && now->window() == window() && !now->inherits("QMenuBar"))
                release();
        });
    }

    // The editor outlives this class, and gives up the focus as it ends.
    ~ParagraphField() override { qApp->disconnect(editor()); }

private:
    void storeOrKeep()
    {
        const QString text = editor()->toPlainText();
        const Result<void> stored = store(text);
        if (stored)
            return dropDraft(workbench(), m_draft);
        if (!m_draft)
            m_draft = new Draft(workbench().document());
        m_draft->field = editor()->accessibleName();
        m_draft->text = text;
        m_draft->error = stored.error();
        emit workbench().document()->draftsChanged();
    }

    void release()
    {
        if (m_draft)
            showStored();
    }

    void showStored() override
    {
        if (Draft* draft = std::exchange(m_draft, nullptr))
            offerParagraph(workbench(), *draft);
        TextField::showStored();
    }

    void finish() override
    {
        if (!m_draft)
            showStored();
    }

    QPointer<Draft> m_draft;
};

} // namespace

Field* lineField(Workbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder)
{
    return new LineField(workbench, label, std::move(binding), placeholder);
}

Field* paragraphField(Workbench& workbench, const QString& label, Binding<QString> binding,
                      int lines, const QString& placeholder)
{
    return new ParagraphField(workbench, label, std::move(binding), lines, placeholder);
}

} // namespace sortie
