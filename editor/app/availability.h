#pragma once

#include "core/model/scenario.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace sortie {

enum class Mode : std::uint8_t { Edit, Play };

enum class When : std::uint8_t {
    Always, ///< Also on the welcome page.
    Open,   ///< While a scenario is edited or played.
    Editing,
    Playing,
};

/// When an action, a panel or a tool makes sense.
struct Availability {
    When when = When::Open;
    std::vector<Game> games{}; ///< Empty is every game.

    [[nodiscard]] bool suits(Game game) const
    {
        return games.empty() || std::ranges::find(games, game) != games.end();
    }

    /// `game` is none while no scenario is open.
    [[nodiscard]] bool holds(std::optional<Game> game, Mode mode) const
    {
        if (when == When::Always)
            return true;
        return game && suits(*game)
               && (when == When::Open || (when == When::Playing) == (mode == Mode::Play));
    }
};

} // namespace sortie
