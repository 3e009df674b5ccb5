#pragma once

#include "core/analysis/why/explanation.h"
#include "core/triggers/mission_state.h"
#include "core/world/entity.h"

#include <QTextBrowser>

#include <variant>
#include <vector>

namespace sortie {

class PlayMode;
class Sentences;

/// Explains the selected trigger, team or variable, an event of the log, or else the outcome.
class WhyPanel : public QTextBrowser {
public:
    explicit WhyPanel(PlayMode& play);

    /// Brings the panel to the front with that subject.
    void ask(Question subject);

    /// Shows an element in the tables and on the map.
    void follow(const ElementRef& link);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setSubject(Question subject);
    void followDocumentSelection();
    void followPlaySelection();
    void refresh();
    void goBack();
    [[nodiscard]] QString anchorHtml(const QString& text, std::function<void()> act);
    [[nodiscard]] QString shortcutsHtml();
    [[nodiscard]] QString answerHtml();
    [[nodiscard]] QString statementHtml(const Explanation& statement, const Sentences& sentences,
                                        int depth);
    [[nodiscard]] QString linkedHtml(const Explanation& statement, const Sentences& sentences);

    PlayMode& m_play;
    Question m_subject;
    EntityId m_lastSelected;
    std::vector<Question> m_earlier; ///< What was asked before each link that was followed.
    std::vector<std::function<void()>> m_links;
    QString m_html;
};

} // namespace sortie
