#pragma once

#include "core/games/red_alert/joins/chain_search.h"
#include "core/games/red_alert/joins/terrain_line.h"

namespace sortie {

/// A bridge with its ramps, which the game's files hold as several pieces.
struct WholeBridge {
    QString key;
    QString title;
    std::vector<PlacedPiece> pieces;
};

/// With their pieces from cell 0,0 on. None in a theater that lacks them.
std::vector<WholeBridge> wholeBridges(const Rules& rules, int theater);

/// A ford or a bridge that has been let into a river.
struct Crossing {
    LaidLine laid; ///< With the river on both sides of it.
    PlacedEnd entry;
    PlacedEnd exit; ///< The ends of its road, in the direction of travel.
};

/// The one that suits a road best which runs from `from` to `to` and meets the river at `at`. None
/// where no pieces join the river up again.
std::optional<Crossing> crossingAt(const Rules& rules, int theater, const TileGrid& tiles, Cell at,
                                   Cell from, Cell to);

bool isRiverAt(const Rules& rules, const TileGrid& tiles, Cell cell);

} // namespace sortie
