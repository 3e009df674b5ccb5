#pragma once

#include "core/games/red_alert/joins/joins.h"

namespace sortie {

/// One end of a piece on the map.
struct PlacedEnd {
    PlacedPiece piece;
    int end = 0;

    bool operator==(const PlacedEnd&) const = default;
};

struct ChainRequest {
    std::vector<const TileSet*> sets; ///< Each has two ends.
    std::vector<Point> corners;       ///< Of the line to follow.
    bool closed = false;
    bool wantsTips = false; ///< A loose end should be a piece on which the line stops.
    std::optional<PlacedEnd> from{};
    std::optional<PlacedEnd> to{};
};

Point placeOfEnd(const Rules& rules, const PlacedEnd& end);

/// The pieces that follow the line best, each joined to the next; none when there is no such chain.
std::vector<PlacedPiece> findChain(const Rules& rules, const ChainRequest& request);

} // namespace sortie
