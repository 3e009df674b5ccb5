#include "editor/games/starcraft/text/text_editor.h"

#include "editor/games/starcraft/text/highlighter.h"
#include "editor/widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace sortie {
namespace {

constexpr int gutterPadding = 6;

bool beginsTrigger(const QString& line)
{
    static const QRegularExpression opening(R"(^\s*(trigger|briefing)\s*\()",
                                            QRegularExpression::CaseInsensitiveOption);
    return line.contains(opening);
}

/// The list in which a line stands, from the nearest heading above it.
std::optional<Role> roleOfLine(const QTextBlock& line)
{
    for (QTextBlock above = line.previous(); above.isValid(); above = above.previous()) {
        const QString text = above.text().trimmed().toLower();
        if (text.startsWith('}'))
            break;
        if (text.startsWith("actions"))
            return Role::Action;
        if (text.startsWith("conditions") || beginsTrigger(text))
            return text.startsWith("briefing") ? Role::Briefing : Role::Condition;
    }
    return std::nullopt;
}

} // namespace

TriggerTextEditor::TriggerTextEditor(Completions completions)
    : m_completions(std::move(completions)), m_gutter(new QWidget(this)),
      m_highlighter(new TriggerHighlighter(document())), m_offers(new QStringListModel(this)),
      m_completer(new QCompleter(m_offers, this))
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    m_gutter->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &TriggerTextEditor::complete);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TriggerTextEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        m_triggerLines.reset();
        if (!m_showing)
            emit typed();
    });
}

void TriggerTextEditor::showText(const QString& text)
{
    const QScopedValueRollback showing(m_showing, true);
    const QString old = toPlainText();
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first
        - old.rbegin();
    if (tail == 0 && head < old.size() / 2) {
        setPlainText(text);
    } else if (old != text) {
        const int line = textCursor().blockNumber();
        const int scrolled = verticalScrollBar()->value();
        QTextCursor differing(document());
        differing.setPosition(static_cast<int>(head));
        differing.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
        const bool holdsCursor =
            textCursor().position() >= head && textCursor().position() < differing.position();
        differing.insertText(text.sliced(head, text.size() - tail - head));
        if (holdsCursor || old.isEmpty())
            setTextCursor(
                QTextCursor(document()->findBlockByNumber(std::min(line, blockCount() - 1))));
        verticalScrollBar()->setValue(scrolled);
    }
    document()->clearUndoRedoStacks();
}

void TriggerTextEditor::markError(const std::optional<Error>& error)
{
    m_errorLine = error ? error->line : 0;
    m_gutter->update();
    const QTextBlock line = document()->findBlockByNumber(m_errorLine - 1);
    if (!line.isValid())
        return setExtraSelections({});
    QTextEdit::ExtraSelection band{QTextCursor(line), {}};
    QColor wash = severityColour(Severity::Error);
    wash.setAlpha(36);
    band.format.setBackground(wash);
    band.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection wave{QTextCursor(line), {}};
    wave.cursor.setPosition(line.position()
                            + std::max(0, std::min(error->column - 1, line.length() - 2)));
    wave.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    wave.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.format.setUnderlineColor(severityColour(Severity::Error));
    setExtraSelections({band, wave});
}

void TriggerTextEditor::goTo(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
}

TextCompletion TriggerTextEditor::completionAtCursor() const
{
    const QTextCursor cursor = textCursor();
    return m_completions(cursor.block().text().left(cursor.positionInBlock()),
                         roleOfLine(cursor.block()));
}

bool TriggerTextEditor::isOffering() const
{
    return m_completer->popup()->isVisible();
}

const std::vector<int>& TriggerTextEditor::triggerLines()
{
    if (!m_triggerLines) {
        m_triggerLines.emplace();
        int number = 1;
        for (QTextBlock line = document()->begin(); line.isValid(); line = line.next(), ++number) {
            if (beginsTrigger(line.text())
                && line.previous().userState() != TriggerHighlighter::inRemark)
                m_triggerLines->push_back(number);
        }
    }
    return *m_triggerLines;
}

bool TriggerTextEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        const QScopedValueRollback showing(m_showing, true);
        m_highlighter->rehighlight();
    }
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        emit interrupted();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isCommand = key->modifiers().testFlag(Qt::ControlModifier)
                               && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
        if (isCommand || (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12))
            emit interrupted();
        // Only typing that the map has not taken yet is this widget's to undo.
        if ((key->matches(QKeySequence::Undo) && !document()->isUndoAvailable())
            || (key->matches(QKeySequence::Redo) && !document()->isRedoAvailable())) {
            event->ignore();
            return false;
        }
    }
    return QPlainTextEdit::event(event);
}

bool TriggerTextEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void TriggerTextEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;

    // The completer acts on the keys that its widget ignores.
    if (isOffering() && (isEnter || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape))
        return event->ignore();
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        return offerCompletions(true);
    if (isEnter)
        return breakLine();
    QPlainTextEdit::keyPressEvent(event);
    const bool printed = !event->text().isEmpty() && event->text().front().isPrint();
    if (printed || (isOffering() && event->key() == Qt::Key_Backspace))
        offerCompletions(false);
    else if (!event->text().isEmpty() || event->key() == Qt::Key_Left
             || event->key() == Qt::Key_Right)
        m_completer->popup()->hide();
}

void TriggerTextEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void TriggerTextEditor::offerCompletions(bool always)
{
    const TextCompletion completion = completionAtCursor();
    const QTextCursor cursor = textCursor();
    QString typed = cursor.block().text().left(cursor.positionInBlock()).mid(completion.start);
    if (typed.startsWith('"'))
        typed.remove(0, 1);
    // Those that begin so come before those that only contain it.
    QStringList offers = completion.offers;
    std::ranges::stable_partition(offers, [&](const QString& offer) {
        return QStringView(offer)
            .sliced(offer.startsWith('"') ? 1 : 0)
            .startsWith(typed, Qt::CaseInsensitive);
    });
    m_offers->setStringList(offers);
    m_completer->setCompletionPrefix(typed);
    QAbstractItemView* popup = m_completer->popup();
    const bool isNumber = !typed.isEmpty() && typed.front().isDigit();
    const bool isTypedOut = offers.contains(typed, Qt::CaseInsensitive);
    if (m_completer->completionCount() == 0
        || (!always && (isNumber || isTypedOut || (typed.isEmpty() && completion.help.isEmpty()))))
        return popup->hide();
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width()
                   + 12);
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void TriggerTextEditor::complete(const QString& offer)
{
    QTextCursor cursor = textCursor();
    const QString rest = cursor.block().text().mid(cursor.positionInBlock());
    // In the middle of a line it replaces the rest of the word, and the marks are there already.
    static const QRegularExpression restOfWord(R"(^[^,();"]*(?:"(?=\s*[,)]))?)");
    static const QRegularExpression closingMarks(R"((\(\);|\(|\);|, )$)");
    const bool isAtEnd = rest.trimmed().isEmpty();
    const int end = cursor.position() + static_cast<int>(restOfWord.match(rest).capturedLength());
    cursor.setPosition(cursor.block().position() + static_cast<int>(completionAtCursor().start));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(isAtEnd ? offer : QString(offer).remove(closingMarks));
    setTextCursor(cursor);
    if (isAtEnd && !offer.endsWith(';') && !offer.endsWith(':') && !offer.endsWith('"'))
        QMetaObject::invokeMethod(
            this, [this] { offerCompletions(true); }, Qt::QueuedConnection);
}

void TriggerTextEditor::breakLine()
{
    const QString line = textCursor().block().text();
    insertPlainText(line.startsWith('\t') || line.trimmed().endsWith(':') ? "\n\t" : "\n");
    ensureCursorVisible();
}

void TriggerTextEditor::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100)))
                      + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, viewport()->height());
}

void TriggerTextEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().window());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
        if (place.top() > m_gutter->height())
            break;
        const int number = line.blockNumber() + 1;
        painter.setPen(number == m_errorLine ? severityColour(Severity::Error)
                                             : palette().placeholderText().color());
        painter.drawText(QRectF(0, place.top(), m_gutter->width() - gutterPadding, place.height()),
                         Qt::AlignRight, QString::number(number));
    }
}

} // namespace sortie
