#include "core/model/tr.h"
#include "editor/panels/forms/parts.h"
#include "editor/panels/forms/value_fields.h"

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

    [[nodiscard]] Editor* editor() const { return m_editor; }

    void refresh() override
    {
        const std::optional<QString> value = m_binding.get();
        const bool same = std::exchange(m_known, value) == value;
        m_editor->setPlaceholderText(value ? m_placeholder : Tr::tr("(several)"));
        if (same || m_edit.isApplying())
            return;
        m_edit.finish();
        m_refusal.reset();
        m_error->hide();
        showInEditor(*m_editor, value.value_or(QString()));
    }

    void store(const QString& text)
    {
        const Result<void> done =
            m_edit.applyInRun([&](Scenario& scenario) { return m_binding.set(scenario, text); });
        m_refusal = done ? std::nullopt : std::optional(done.error());
        m_error->showError(done ? QString() : done.error().message);
    }

    void finish()
    {
        if (const std::optional<Error> refusal = std::exchange(m_refusal, std::nullopt)) {
            // A name that was refused must not be left as its last accepted beginning. Longer
            // text keeps what was accepted.
            if constexpr (std::is_same_v<Editor, QLineEdit>)
                m_edit.cancel();
            m_error->hide();
            m_workbench.report(*refusal);
        }
        m_edit.finish();
        showInEditor(*m_editor, m_known.value_or(QString()));
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut)
            finish();
        return false;
    }

private:
    Workbench& m_workbench;
    Binding<QString> m_binding;
    QString m_placeholder;
    FieldEdit m_edit;
    Editor* m_editor = new Editor(this);
    HintLabel* m_error = new HintLabel(this);
    std::optional<QString> m_known;
    std::optional<Error> m_refusal;
};

} // namespace

Field* lineField(Workbench& workbench, const QString& label, Binding<QString> binding,
                 const QString& placeholder)
{
    auto* field = new TextField<QLineEdit>(workbench, label, std::move(binding), placeholder);
    QObject::connect(field->editor(), &QLineEdit::textEdited, field,
                     [field](const QString& text) { field->store(text); });
    QObject::connect(field->editor(), &QLineEdit::returnPressed, field,
                     [field] { field->finish(); });
    return field;
}

Field* paragraphField(Workbench& workbench, const QString& label, Binding<QString> binding,
                      int lines, const QString& placeholder)
{
    auto* field = new TextField<QPlainTextEdit>(workbench, label, std::move(binding), placeholder);
    QPlainTextEdit* editor = field->editor();
    editor->setTabChangesFocus(true);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setFixedHeight(editor->fontMetrics().lineSpacing() * lines + 12);
    QObject::connect(editor, &QPlainTextEdit::textChanged, field,
                     [field, editor] { field->store(editor->toPlainText()); });
    return field;
}

} // namespace sortie
