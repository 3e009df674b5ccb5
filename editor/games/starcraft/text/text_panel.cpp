// Keeps trigger text and the document in step. Text that compiles is an edit like any other. Text
// with an error is a draft, which the document does not see.

#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/merge.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/document/draft.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/text/colour_aids.h"
#include "editor/games/starcraft/text/find_bar.h"
#include "editor/games/starcraft/text/text_editor.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"
#include "editor/workbench/files/draft_notices.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>
#include <QToolButton>

namespace sortie {
namespace {

QString draftNameOf(TextPart part)
{
    return part == TextPart::Briefing ? "briefing" : "triggers";
}

Draft* triggerDraftOf(const Document& document, TextPart part)
{
    for (Draft* draft : Draft::allOf(document)) {
        if (draft->panelText == draftNameOf(part))
            return draft;
    }
    return nullptr;
}

class TriggerTextPanel : public QWidget {
public:
    explicit TriggerTextPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        layOut();
        m_pause.setSingleShot(true);
        m_pause.setInterval(400);
        connect(&m_pause, &QTimer::timeout, this, &TriggerTextPanel::compile);
        connect(m_editor, &TriggerTextEditor::typed, &m_pause, qOverload<>(&QTimer::start));
        connect(m_editor, &TriggerTextEditor::interrupted, this, &TriggerTextPanel::finishTyping);
        connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this,
                &TriggerTextPanel::followCursor);
        connect(m_part, &QComboBox::currentIndexChanged, this, &TriggerTextPanel::switchText);
        connect(m_ownNames, &QCheckBox::toggled, this, &TriggerTextPanel::switchText);
        connect(&workbench, &Workbench::documentAdded, this, [this](Document* document) {
            connect(document, &Document::draftsChanged, this,
                    [this, document] { followDrafts(*document); });
        });
        connect(&workbench, &Workbench::documentChanged, this, &TriggerTextPanel::switchText);
        connect(&workbench, &Workbench::scenarioChanged, this, &TriggerTextPanel::followChange);
        connect(&workbench, &Workbench::selectionChanged, this, &TriggerTextPanel::followSelection);
        connect(&workbench, &Workbench::modeChanged, this, [this](Mode mode) {
            if (mode != Mode::Edit && m_document)
                warnOfDrafts(m_workbench, *m_document,
                             Tr::tr("Text with an error is left out of this run."));
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        refresh();
        followSelection();
    }

private:
    /// A run of typing is one undo step, and a trigger that is cut and pasted in it keeps its id.
    struct Typing {
        GestureId gesture;
        Table<Trigger> before;
    };

    void layOut()
    {
        m_editor->setAccessibleName(Tr::tr("Trigger text"));
        m_part->addItems({Tr::tr("Triggers"), Tr::tr("Briefing")});
        m_part->setAccessibleName(Tr::tr("Which text"));
        m_ownNames->setChecked(true);
        m_ownNames->setAccessibleName(m_ownNames->text());
        m_ownNames->setToolTip(
            plainToolTip(Tr::tr("Call units and counters what this map calls them. Turn it off to "
                                "copy text into another editor.")));
        m_status->setObjectName("text.status");
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_goToError = actionButton("error", Tr::tr("Go to the error"), this,
                                   [this] { goToError(m_shownPart); });
        m_discard = actionButton("restart", Tr::tr("Discard the faulty text"), this, [this] {
            m_pause.stop();
            dropDraft(m_workbench, m_draft);
            m_stale = true;
            refresh();
        });
        m_bar->setContentsMargins(4, 3, 4, 3);
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 m_part, m_ownNames, makeCodePicker(*m_editor),
                 new FindBar(m_workbench, *m_editor, [this] { finishTyping(); })})
            m_bar->addWidget(widget);
        m_bar->insertStretch(1);
        m_errorLine->setContentsMargins(4, 0, 4, 0);
        m_errorLine->addWidget(m_goToError);
        m_errorLine->addWidget(m_discard);
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(m_bar);
        column->addLayout(m_errorLine);
        QBoxLayout* body = tightRow();
        body->setSpacing(0);
        body->addWidget(m_editor, 1);
        body->addWidget(makeCodePreview(m_workbench, *m_editor));
        column->addLayout(body, 1);
        showDraft();
    }

    void switchText()
    {
        finishTyping();
        Document* document = m_workbench.document();
        m_document =
            document && onlyStarCraft.admits(document->scenario().ruleset) ? document : nullptr;
        m_shownPart = static_cast<TextPart>(m_part->currentIndex());
        m_editor->setPlaceholderText(m_shownPart == TextPart::Briefing
                                         ? R"(Briefing("All players"){ Text Message("…", 4000); })"
                                         : "");
        m_stale = true;
        m_draft = m_document ? triggerDraftOf(*m_document, m_shownPart) : nullptr;
        {
            const QScopedValueRollback busy(m_busy, true);
            m_editor->showText(m_draft ? m_draft->text : QString());
        }
        showDraft();
        refresh();
        followSelection();
    }

    void followChange(const Change& change)
    {
        if (m_busy || !m_document || m_document != m_workbench.document())
            return;
        const Scenario& now = m_document->scenario();
        const bool renamed = std::ranges::any_of(change.regions.rows, [&](RegionId id) {
            return !now.regions.contains(id) || !change.before.regions.contains(id)
                   || now.regions[id].name != change.before.regions[id].name;
        });
        if (!change.triggers && !change.variables && !renamed && now.scan == change.before.scan
            && now.gamePart == change.before.gamePart && now.encoding == change.before.encoding)
            return;
        m_typing.reset();
        m_stale = true;
        for (const TextPart part : {TextPart::Triggers, TextPart::Briefing})
            carryIntoDraft(change.before, part);
        // The draft may have lacked only a name, which now exists.
        if (m_draft)
            m_pause.start();
        showStatus();
        refresh();
    }

    void carryIntoDraft(const Scenario& before, TextPart part)
    {
        Draft* draft = triggerDraftOf(*m_document, part);
        if (!draft)
            return;
        const auto textOf = [&](const Scenario& map) {
            return QString::fromUtf8(triggerText(map, part, spelling()));
        };
        const MergedText merged =
            mergedTriggerText(textOf(before), textOf(m_document->scenario()),
                              draft == m_draft ? m_editor->toPlainText() : draft->text);
        draft->text = merged.text;
        if (const QScopedValueRollback busy(m_busy, true); draft == m_draft)
            m_editor->showText(merged.text);
        if (merged.clashes)
            warnOfDrafts(m_workbench, *m_document,
                         Tr::tr("The faulty text changes that line too, and will replace "
                                "this edit once it is mended."));
    }

    void refresh()
    {
        if (!m_stale || m_draft || !m_document || !isVisible())
            return;
        const QScopedValueRollback busy(m_busy, true);
        m_stale = false;
        m_editor->showText(
            QString::fromUtf8(triggerText(m_document->scenario(), m_shownPart, spelling())));
    }

    void compile()
    {
        m_pause.stop();
        if (!m_document)
            return;
        if (!m_typing)
            m_typing = {m_document->beginGesture(), m_document->scenario().triggers};
        Scenario map = m_document->scenario();
        map.triggers = m_typing->before;
        const Result<Scenario> result = withTypedText(map, m_editor->toPlainText(), m_shownPart);
        if (!result)
            return keepDraft(result.error());
        {
            const QScopedValueRollback busy(m_busy, true);
            m_document->edit(
                Tr::tr("Edit trigger text"), [&](Scenario& scenario) { scenario = *result; },
                m_typing->gesture);
        }
        m_stale = false;
        m_editor->document()->clearUndoRedoStacks();
        dropDraft(m_workbench, m_draft);
        followCursor();
    }

    void finishTyping()
    {
        if (m_pause.isActive())
            compile();
        m_typing.reset();
    }

    void keepDraft(const Error& error)
    {
        if (!m_draft) {
            m_draft = new Draft(m_document);
            m_draft->panelText = draftNameOf(m_shownPart);
        }
        m_draft->text = m_editor->toPlainText();
        m_draft->error = error;
        emit m_document->draftsChanged();
    }

    void followDrafts(const Document& document)
    {
        for (const TextPart part : {TextPart::Triggers, TextPart::Briefing}) {
            if (Draft* draft = triggerDraftOf(document, part))
                draft->show = [this, part] { goToError(part); };
        }
        if (&document == m_document && triggerDraftOf(document, m_shownPart) != m_draft)
            switchText();
        else
            showDraft();
    }

    void showDraft()
    {
        m_editor->markError(m_draft ? std::optional(m_draft->error) : std::nullopt);
        // An error needs more room than the bar has left.
        (m_draft ? m_bar : m_errorLine)->removeWidget(m_status);
        if (QBoxLayout* line = m_draft ? m_errorLine : m_bar; line->indexOf(m_status) < 0)
            line->insertWidget(1, m_status, 1);
        m_goToError->setVisible(!m_draft.isNull());
        m_discard->setVisible(!m_draft.isNull());
        // Queued, since the error's line takes its room from the text only then.
        if (m_editor->hasFocus())
            QTimer::singleShot(0, m_editor, &QPlainTextEdit::ensureCursorVisible);
        const bool hasDrafts =
            m_document && std::ranges::any_of(Draft::allOf(*m_document), [](const Draft* draft) {
                return !draft->panelText.isEmpty();
            });
        m_workbench.setPanelTitle("trigger-text",
                                  hasDrafts ? Tr::tr("Text (error)") : Tr::tr("Text"));
        showStatus();
    }

    void goToError(TextPart part)
    {
        m_workbench.raisePanel("trigger-text");
        m_part->setCurrentIndex(static_cast<int>(part));
        if (m_draft)
            m_editor->goTo(m_draft->error.line, m_draft->error.column);
        m_editor->setFocus();
    }

    void showStatus()
    {
        QString text =
            m_editor->hasFocus() && (!m_draft || m_pause.isActive() || m_editor->isOffering())
                ? m_editor->completionAtCursor().help
                : QString();
        const bool showsError = text.isEmpty() && m_draft;
        if (showsError) {
            text = m_draft->fault() + ' '
                   + (m_shownPart == TextPart::Briefing
                          ? Tr::tr("The map keeps its last good briefing.")
                          : Tr::tr("The map keeps its last good triggers."));
        } else if (text.isEmpty()) {
            text = Tr::tr("Ctrl+Space completes a name.");
        }
        QPalette colours;
        if (showsError)
            colours.setColor(QPalette::PlaceholderText, severityColour(Severity::Error));
        m_status->setPalette(colours);
        m_status->setWordWrap(showsError);
        m_status->setText(text);
        m_status->setToolTip(plainToolTip(text));
    }

    /// Whether the text's triggers are the document's, one for one.
    [[nodiscard]] bool isInStep()
    {
        return m_document && !m_busy && !m_stale && !m_draft && !m_pause.isActive()
               && m_shownPart == TextPart::Triggers
               && std::ssize(m_editor->triggerLines()) == m_document->scenario().triggers.size();
    }

    /// The position of the trigger that holds the cursor; -1 above the first.
    [[nodiscard]] int positionAtCursor()
    {
        const std::vector<int>& lines = m_editor->triggerLines();
        return static_cast<int>(
                   std::ranges::upper_bound(lines, m_editor->textCursor().blockNumber() + 1)
                   - lines.begin())
               - 1;
    }

    void followCursor()
    {
        showStatus();
        if (m_editor->hasFocus() && isInStep() && positionAtCursor() >= 0)
            m_document->select({m_document->scenario().triggers.atPosition(positionAtCursor()).id});
    }

    void followSelection()
    {
        if (!isVisible() || !isInStep())
            return;
        const std::vector<TriggerId> selected = m_document->selected<TriggerId>();
        const auto position = selected.size() == 1
                                  ? m_document->scenario().triggers.positionOf(selected[0])
                                  : std::nullopt;
        if (!position || *position == positionAtCursor())
            return;
        const int line = m_editor->triggerLines()[*position];
        m_editor->goTo(line);
        m_editor->verticalScrollBar()->setValue(line - 1);
    }

    [[nodiscard]] Spelling spelling() const
    {
        return m_ownNames->isChecked() ? Spelling::Own : Spelling::Stock;
    }

    MapWorkbench& m_workbench;
    QPointer<Document> m_document;
    TextPart m_shownPart = TextPart::Triggers;
    TriggerTextEditor* m_editor =
        new TriggerTextEditor([this](const QString& line, std::optional<Role> role) {
            return m_document
                       ? completionAt(line, role, m_shownPart, m_document->scenario(), spelling())
                       : TextCompletion{};
        });
    QBoxLayout* m_bar = tightRow();
    QBoxLayout* m_errorLine = tightRow();
    QComboBox* m_part = new QComboBox;
    QCheckBox* m_ownNames = new QCheckBox(Tr::tr("Own names"));
    QLabel* m_status = faintLabel();
    QToolButton* m_goToError = nullptr;
    QToolButton* m_discard = nullptr;
    QTimer m_pause;
    std::optional<Typing> m_typing;
    QPointer<Draft> m_draft; ///< The shown text's, while it has an error.
    bool m_stale = true;     ///< The document has moved on since the text was shown.
    bool m_busy = false;
};

} // namespace

void installTriggerText(MapWorkbench& workbench)
{
    workbench.addPanel({.id = "trigger-text",
                        .title = Tr::tr("Text"),
                        .available = {When::Open, onlyStarCraft},
                        .order = 12},
                       new TriggerTextPanel(workbench));
    workbench.moveActionBefore("panel.trigger-text", "panel.order");
}

} // namespace sortie
