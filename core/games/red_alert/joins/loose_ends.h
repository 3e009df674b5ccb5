#pragma once

#include "core/games/red_alert/joins/chain_search.h"

namespace sortie {

/// A line carries on from a loose end this many cells away.
inline constexpr int looseEndReach = 3;

/// An end that leads to nothing, or only to a tip, which makes way when the line goes on.
struct LooseEnd {
    PlacedEnd end;
    std::optional<PlacedPiece> tip;
    PieceEnd::Flow flow = PieceEnd::Flow::Either;
    Point seenAt; ///< Where the line stops, with its tip.
};

/// The nearest within reach that one of `sets` can be put on.
std::optional<LooseEnd> looseEndNear(const Rules& rules, const TileGrid& tiles,
                                     const std::vector<const TileSet*>& sets, Point point);

/// Lets a chain start and stop at those of the two ends that run its way. Answers the cells of the
/// tips that must go.
std::vector<Cell> tieTo(ChainRequest& request, const Rules& rules, std::optional<LooseEnd> from,
                        std::optional<LooseEnd> to);

} // namespace sortie
