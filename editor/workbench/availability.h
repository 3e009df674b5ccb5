#pragma once

#include "core/model/ruleset_ref.h"

#include <optional>

namespace sortie {

enum class Mode : std::uint8_t { Edit, Play };

enum class When : std::uint8_t {
    Always, ///< Also on the welcome page.
    Open,   ///< While a scenario is edited or played.
    Editing,
    Playing,
};

/// The games that something is for. By default, all.
class GameFilter {
public:
    constexpr GameFilter() = default;

    /// Those that have the feature. Shared code uses no other filter.
    constexpr GameFilter(Feature needed) : m_needs{needed} {}

    /// The built-in ruleset of that name and all that extend it, for that game's module.
    constexpr explicit GameFilter(const char* ruleset) : m_ruleset(ruleset) {}

    [[nodiscard]] bool admitsAll() const { return m_needs == Features() && !m_ruleset; }

    [[nodiscard]] bool admits(const RulesetRef& game) const
    {
        return game.features.hasAll(m_needs) && (!m_ruleset || game.isOrExtends(m_ruleset));
    }

private:
    Features m_needs;
    const char* m_ruleset = nullptr;
};

/// When an action, a panel or a tool makes sense.
struct Availability {
    When when = When::Open;
    GameFilter games{};

    /// `game` is none while no scenario is open.
    [[nodiscard]] bool holds(const std::optional<RulesetRef>& game, Mode mode) const
    {
        if (when == When::Always)
            return true;
        return game && games.admits(*game)
               && (when == When::Open || (when == When::Playing) == (mode == Mode::Play));
    }
};

} // namespace sortie
