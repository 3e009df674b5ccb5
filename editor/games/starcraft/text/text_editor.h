#pragma once

#include "core/games/starcraft/text/completion.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace sortie {

/// Edits trigger text, with line numbers, colours, completion and a mark at an error.
class TriggerTextEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    using Completions =
        std::function<TextCompletion(const QString& line, std::optional<Role> role)>;

    explicit TriggerTextEditor(Completions completions);

    /// Replaces only what differs, so the cursor and the view stay where they are.
    void showText(const QString& text);

    void markError(const std::optional<Error>& error);

    /// Both count from 1.
    void goTo(int line, int column = 1);

    [[nodiscard]] TextCompletion completionAtCursor() const;

    [[nodiscard]] bool isOffering() const;

    /// The lines on which triggers begin, from 1.
    [[nodiscard]] const std::vector<int>& triggerLines();

signals:
    void typed();

    /// The focus is leaving or a shortcut is coming, so what was typed has to count now.
    void interrupted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerCompletions(bool always);
    void complete(const QString& offer);
    void breakLine();
    void placeGutter();
    void paintGutter();

    Completions m_completions;
    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    QStringListModel* m_offers;
    QCompleter* m_completer;
    std::optional<std::vector<int>> m_triggerLines;
    int m_errorLine = 0;
    bool m_showing = false;
};

} // namespace sortie
