#pragma once

#include "editor/widgets/small_widgets.h"

#include <functional>

namespace sortie {

/// One screen between missions, over the map. All of it is plain text.
struct StoryScreen {
    struct Button {
        QString title;
        std::function<void()> act;
    };

    QString overline; ///< A quiet line above the heading.
    QString heading;
    QColor colour{}; ///< Of the heading; invalid for the usual one.
    QString text{};
    std::vector<std::pair<QString, QString>> figures{};
    std::vector<Button> choices{}; ///< One under another.
    std::vector<Button> buttons{}; ///< Side by side. The first of all takes the focus.
};

/// Shows one StoryScreen at a time, and hides until the first.
class StoryCard : public Card {
public:
    StoryCard();

    void present(const StoryScreen& screen);

private:
    QWidget* m_page = nullptr;
};

} // namespace sortie
