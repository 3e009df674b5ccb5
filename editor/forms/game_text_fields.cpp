#include "editor/forms/game_text_fields.h"

#include "core/rules/scan/text_colours.h"
#include "editor/forms/value_fields.h"
#include "editor/widgets/coloured_text.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace sortie {
namespace {

/// What takes the place of `selected`. A colour for a selection ends with it.
QString withCodeBefore(const QString& selected, const QString& before, QChar code)
{
    if (selected.isEmpty() || !colourOfCode(code))
        return withCodeTags(code) + selected;
    QChar inForce = QChar::fromLatin1(textCodes().front().code);
    for (const QChar c : withoutCodeTags(QString(before + selected).section('\n', -1)))
        inForce = colourOfCode(c) ? c : inForce;
    return withCodeTags(code) + selected + withCodeTags(inForce);
}

void insertTextCode(QLineEdit& editor, QChar code)
{
    const int start = editor.hasSelectedText() ? editor.selectionStart() : editor.cursorPosition();
    editor.insert(withCodeBefore(editor.selectedText(), editor.text().left(start), code));
}

void insertTextCode(QPlainTextEdit& editor, QChar code)
{
    const QTextCursor cursor = editor.textCursor();
    const QString text = editor.toPlainText();
    editor.insertPlainText(withCodeBefore(
        text.sliced(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart()),
        text.left(cursor.selectionStart()), code));
}

void markCodeTags(QLineEdit& /*editor*/, bool /*hasTags*/) {}

void markCodeTags(QPlainTextEdit& editor, bool hasTags)
{
    static const QRegularExpression tag("<[01][0-9A-Fa-f]>");
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& match : tag.globalMatch(hasTags ? editor.toPlainText() : QString())) {
        QTextCursor cursor(editor.document());
        cursor.setPosition(static_cast<int>(match.capturedStart()));
        cursor.setPosition(static_cast<int>(match.capturedEnd()), QTextCursor::KeepAnchor);
        if (const QString code = withoutCodeTags(match.captured()); code.size() == 1)
            marks.append({cursor, formatOfCode(code.front())});
    }
    editor.setExtraSelections(marks);
}

template <class Editor>
class GameTextField : public Field {
public:
    /// With a `caption`, the picker stands beside that, and otherwise beside the text.
    GameTextField(MapWorkbench& workbench, Binding<Text> binding, TypedField<Editor> typed,
                  QWidget* caption)
        : m_workbench(workbench), m_binding(std::move(binding)), m_typed(typed)
    {
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(2);
        QBoxLayout* line = tightRow();
        line->setSpacing(1);
        column->addLayout(line);
        line->addWidget(caption ? caption : typed.field, 1);
        if (caption)
            column->addWidget(typed.field);
        m_picker = textCodeButton(this, [editor = typed.editor](QChar code) {
            insertTextCode(*editor, code);
            editor->setFocus(Qt::PopupFocusReason);
        });
        line->addWidget(m_picker, 0, Qt::AlignTop);
        column->addWidget(m_preview);
    }

    void refresh() override
    {
        const Scenario& scenario = m_workbench.document()->scenario();
        const QString text =
            hasTextColours(scenario) ? scenario.shown(m_binding.get().value_or(Text{})) : QString();
        m_typed.field->refresh();
        markCodeTags(*m_typed.editor, holdsTextCodes(text));
        m_picker->setVisible(hasTextColours(scenario));
        m_preview->setVisible(holdsTextCodes(text));
        m_preview->showText(asDisplayed(scenario, text));
    }

private:
    MapWorkbench& m_workbench;
    Binding<Text> m_binding;
    TypedField<Editor> m_typed;
    QToolButton* m_picker = nullptr;
    ColouredLabel* m_preview = new ColouredLabel(Tr::tr("Preview"), this);
};

} // namespace

Binding<QString> asTagged(MapWorkbench& workbench, const Binding<QString>& binding)
{
    const auto hasTags = [&workbench] { return hasTextColours(workbench.document()->scenario()); };
    return binding.converted(
        [hasTags](const QString& text) { return hasTags() ? withCodeTags(text) : text; },
        [hasTags](const QString& text) { return hasTags() ? withoutCodeTags(text) : text; });
}

Field* gameLineField(MapWorkbench& workbench, const QString& label, const Binding<Text>& binding,
                     const QString& placeholder)
{
    return new GameTextField(
        workbench, binding,
        typedLine(workbench, label, asTagged(workbench, asString(workbench, binding)), placeholder),
        nullptr);
}

Field* messageField(MapWorkbench& workbench, const QString& label, const Binding<Text>& binding,
                    int lines)
{
    return new GameTextField(
        workbench, binding,
        typedParagraph(workbench, label, asTagged(workbench, asString(workbench, binding)), lines),
        plainLabel(label));
}

} // namespace sortie
