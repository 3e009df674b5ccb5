#include "editor/games/starcraft/text/colour_aids.h"

#include "core/rules/scan/text_colours.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/text/quoted_text.h"
#include "editor/widgets/coloured_text.h"
#include "editor/workbench/workbench.h"

#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>

namespace sortie {
namespace {

/// Now, and whenever the cursor moves or the text changes.
void followQuotedText(QPlainTextEdit& text, QWidget* follower,
                      const std::function<void(const std::optional<QString>&)>& follow)
{
    const auto update = [&text, follow] {
        follow(quotedTextAt(text.textCursor().block().text(), text.textCursor().positionInBlock()));
    };
    QObject::connect(&text, &QPlainTextEdit::cursorPositionChanged, follower, update);
    QObject::connect(&text, &QPlainTextEdit::textChanged, follower, update);
    update();
}

} // namespace

QWidget* makeCodePicker(QPlainTextEdit& text)
{
    QToolButton* button = textCodeButton(nullptr, [&text](QChar code) {
        QTextCursor cursor = text.textCursor();
        cursor.setPosition(cursor.selectionStart());
        cursor.insertText(escapeOfCode(code));
        text.setFocus();
    });
    followQuotedText(text, button, [button](const std::optional<QString>& quoted) {
        button->setEnabled(quoted.has_value());
    });
    return button;
}

QWidget* makeCodePreview(Workbench& workbench, QPlainTextEdit& text)
{
    auto* label = new ColouredLabel(Tr::tr("Preview"));
    label->setFixedWidth(label->fontMetrics().horizontalAdvance('x') * 38);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    followQuotedText(text, label, [&workbench, label](const std::optional<QString>& quoted) {
        const bool isColoured = quoted && holdsTextCodes(*quoted) && workbench.document();
        if (isColoured)
            label->showText(asDisplayed(workbench.document()->scenario(), *quoted));
        label->setVisible(isColoured);
    });
    return label;
}

} // namespace sortie
