#pragma once

#include "core/games/starcraft/simulation/unit.h"
#include "core/triggers/simulation.h"

namespace sortie::starcraft {

struct Turn;

inline constexpr int keyCount = 256;
inline constexpr int leftButton = 1;
inline constexpr int rightButton = 2;
inline constexpr int middleButton = 4;
inline constexpr int screenLineCount = 13;
inline constexpr int screenLineSize = 218;

/// The keys, mouse and screen of the played slot. Only memory conditions can tell of them.
struct Desk {
    std::bitset<keyCount> keys; ///< By Windows key code, which the mouse's buttons have too.
    Pixel mouse;                ///< On the screen.
    Pixel view;                 ///< The screen's top-left corner on the map.
    int scrolledAt = -1;        ///< A Center View since then counts instead.
    std::vector<Handle> selected;
    QByteArray lines = QByteArray(screenLineCount * screenLineSize, 0);
    int nextLine = 0;
};

/// Of a word such as `Q`, `F2`, `space`, `mouse-left` or `0xBB`.
std::optional<int> keyCodeOf(const QString& word);
QString keyWordOf(int code);

Pixel viewOf(const Desk& desk, const PlayState& state);
Result<void> attendToDesk(Turn turn, const DeskInput& input);

} // namespace sortie::starcraft
