#pragma once

#include "core/model/tile_grid.h"
#include "core/play/command.h"
#include "editor/widgets/small_widgets.h"

class QKeyEvent;
class QPushButton;
class QVBoxLayout;

namespace sortie {

class Document;
class PlayState;

/// A dialogue's line or a shop, with a button for each answer.
class PromptCard : public Card {
public:
    explicit PromptCard(std::function<void(const Command&)> answer);

    /// Hides itself while nothing is asked. Cheap when nothing has changed.
    void showPrompt(const Document& document, const PlayState& state);

    /// Digits, arrows, Enter, Space and, in a shop, Escape. Answers whether it used the key.
    bool takeKey(const QKeyEvent& event);

    [[nodiscard]] QSize sizeHint() const override;

private:
    struct Contents {
        Tile portrait;
        QString speaker;
        QString text;
        QStringList options;
        QList<bool> affordable;
        QString goOn; ///< Empty while it waits for a choice.
        bool isShop = false;

        bool operator==(const Contents&) const = default;
    };

    static Contents contentsFor(const PlayState& state);
    void showAnswers();
    void highlight(int row);

    std::function<void(const Command&)> m_answer;
    Contents m_contents;
    QLabel* m_portrait;
    QLabel* m_speaker;
    QLabel* m_text;
    QVBoxLayout* m_answers;
    QList<QPushButton*> m_buttons;
    int m_highlighted = 0;
};

} // namespace sortie
