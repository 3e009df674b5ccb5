#pragma once

#include "editor/app/look/parts.h"

#include <functional>

namespace sortie {

/// One screen between missions, over the map. All of it is plain text.
struct StoryScreen {
    struct Button {
        QString title;
        std::function<void()> act;
    };

    QString kicker; ///< A quiet line above the heading.
    QString heading;
    QColor colour{}; ///< Of the heading; invalid for the usual one.
    QString text{};
    std::vector<std::pair<QString, QString>> figures{};
    std::vector<Button> choices{}; ///< One under another.
    std::vector<Button> buttons{}; ///< Side by side. The first of all takes the focus.
};

class StoryCard : public Card {
public:
    StoryCard();

    void present(const StoryScreen& screen);

private:
    QWidget* m_page = nullptr;
};

} // namespace sortie
