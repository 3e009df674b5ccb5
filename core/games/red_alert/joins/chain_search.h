#pragma once

#include "core/games/red_alert/joins/joins.h"

#include <functional>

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

    /// A further cost of a piece at a place, where to stray a cell costs 64 for each cell. None
    /// rules it out.
    std::function<std::optional<int>(const PlacedPiece&)> misfit{};
};

Point placeOfEnd(const Rules& rules, const PlacedEnd& end);

/// The end of an intact piece that is joined to that one.
std::optional<PlacedEnd> endJoinedTo(const Rules& rules, const TileGrid& tiles,
                                     const PlacedEnd& end);

/// The pieces that follow the line best, each joined to the next; none when there is no such chain.
std::vector<PlacedPiece> findChain(const Rules& rules, const ChainRequest& request);

} // namespace sortie
