#pragma once

#include "core/games/red_alert/joins/placed_piece.h"

#include <span>

namespace sortie {

/// Another piece that real maps put on an end of this one.
struct Join {
    std::uint16_t set = 0;
    int end = 0;  ///< Which of the other's ends.
    Cell offset;  ///< From this piece's corner to the other's.
    int maps = 0; ///< How many maps do.
};

/// Where a shore, a cliff, a river or a road leaves a piece.
struct PieceEnd {
    /// Going in at one end and out at the other, the water or a cliff's foot is on the right.
    enum class Flow : std::uint8_t { Either, In, Out };

    Point place; ///< From the piece's corner.
    Flow flow = Flow::Either;
    std::vector<Join> joins{}; ///< None where the line stops, as at the tip of a cliff.
};

/// The ends of a tile set; none when nothing is known of it.
std::span<const PieceEnd> endsOf(const Rules& rules, const TileSet& set);

/// Whether real maps have the two side by side like this.
bool areJoined(const Rules& rules, const PlacedPiece& a, const PlacedPiece& b);

/// What can go on the ends of the piece on a cell in that theater, the most usual first.
std::vector<PlacedPiece> piecesThatFit(const Rules& rules, int theater, const TileGrid& tiles,
                                       Cell cell);

} // namespace sortie
