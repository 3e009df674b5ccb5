#pragma once

#include "core/games/red_alert/joins/chain_search.h"

#include <set>

namespace sortie::test {

/// What the pieces of a map leave to be wished.
struct Seams {
    int broken = 0;    ///< Cells of pieces that are not whole.
    int clashing = 0;  ///< Sides of cells between pieces that do not fit.
    int looseEnds = 0; ///< Ends that could go on, and do not.
    int pieces = 0;
};

inline Seams seamsOf(const Rules& rules, const TileGrid& tiles)
{
    Seams seams;
    std::set<std::pair<int, Cell>> seen;
    const auto outlinedAt = [&](Cell cell) {
        const auto piece = pieceAt(rules, tiles, cell);
        return piece && piece->set->category != "Water" ? piece : std::nullopt;
    };
    tiles.rect().forEachCell([&](Cell cell) {
        const auto piece = outlinedAt(cell);
        if (!piece)
            return;
        seams.broken += isIntact(*piece, tiles) ? 0 : 1;
        for (const Cell other : cellsBeside(cell)) {
            if (const auto next = outlinedAt(other); next && next != piece)
                seams.clashing +=
                    areJoined(rules, *piece, *next) || edgesMatch(*piece, *next) ? 0 : 1;
        }
        if (!seen.emplace(piece->set->id, piece->corner).second)
            return;
        ++seams.pieces;
        for (int index = 0; const PieceEnd& end : endsOf(rules, *piece->set))
            seams.looseEnds +=
                !endJoinedTo(rules, tiles, {*piece, index++}) && !end.joins.empty() ? 1 : 0;
    });
    return seams;
}

} // namespace sortie::test
