#pragma once

#include "core/games/red_alert/joins/joins.h"

#include <map>

namespace sortie {

/// Two pieces side by side, the first with its corner at 0, 0.
struct Pairing {
    std::uint16_t first = 0;
    std::uint16_t second = 0;
    Cell offset;

    [[nodiscard]] Pairing reversed() const { return {second, first, {-offset.x, -offset.y}}; }
    auto operator<=>(const Pairing&) const = default;
};

/// How many maps have each pairing. Each is there both ways round.
using Survey = std::map<Pairing, int>;

/// Counts the whole pieces that touch on one map so that a line runs from one into the other.
void addToSurvey(Survey& survey, const Rules& rules, const TileGrid& tiles);

using Ends = std::map<std::uint16_t, std::vector<PieceEnd>>;

/// Finds where pieces usually meet others, and drops the pairings that are accidents.
Ends endsFrom(const Survey& survey, const Rules& rules);

/// Gives shores and cliffs a direction, and drops the joins that would turn one inside out.
void orient(Ends& ends, const Rules& rules);

} // namespace sortie
