#pragma once

// What Tiled has no place for travels in one property of the map, as a YAML scenario. There, a row
// of the first floor is a stub: it has its id in Tiled, and only what Tiled does not hold. So
// whatever is done to the map in Tiled, the triggers find their objects again.

#include "core/games/own_game/tmx/tiled_map.h"

namespace sortie::tiled {

/// Empty for a scenario that the map holds whole. Every row of the first floor has its external id.
QByteArray logicOf(const Scenario& scenario, Cell origin);

/// Gives the tiles of the logic the sets that their sheets have in the map.
void matchSheets(Scenario& logic, Map& map);

/// Completes the map's scenario. `rows` says what each of Tiled's ids has become.
void addLogic(Map& map, Scenario logic, const QHash<int, ElementRef>& rows);

} // namespace sortie::tiled
