#pragma once

#include "core/games/red_alert/joins/placed_piece.h"

namespace sortie {

enum class LineKind : std::uint8_t { Shore, WaterCliff, Cliff, River, Road };

inline bool isCoast(std::optional<LineKind> kind)
{
    return kind == LineKind::Shore || kind == LineKind::WaterCliff;
}

/// None for a piece that no line is made of, such as a bridge or a crossing.
std::optional<LineKind> lineKindOf(const Rules& rules, const TileSet& set);

std::vector<const TileSet*> setsForLine(const Rules& rules, int theater, LineKind kind);

/// What the designer drew. An open line has its water, or its cliff's foot, on the right. A closed
/// coast is a lake on land and an island in water, and a closed cliff is a plateau.
struct TerrainLine {
    LineKind kind = LineKind::Shore;
    std::vector<Cell> path; ///< Straight from each cell to the next.
    bool closed = false;
    bool flipped = false; ///< The sides change places.
};

/// How a line changes the map.
struct LaidLine {
    std::vector<PlacedPiece> pieces; ///< In order along the line.
    std::vector<Cell> flooded;
    std::vector<Cell> cleared;
};

/// The longest line, in cells.
inline constexpr int longestTerrainLine = 2000;

/// Chooses pieces that join as they do in real maps and keep close to the line. An open line that
/// starts or stops near a loose end of its kind carries on from it. An open road gets a ford or a
/// bridge where it meets a river.
Result<LaidLine> planLine(const Rules& rules, int theater, const TileGrid& tiles, TerrainLine line);

void applyLine(TileGrid& tiles, const Rules& rules, const LaidLine& laid);

} // namespace sortie
