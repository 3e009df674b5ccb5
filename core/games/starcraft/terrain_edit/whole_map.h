#pragma once

#include "core/games/starcraft/terrain/tileset.h"
#include "core/model/scenario.h"

namespace sortie::terrain {

/// The widths and heights that the game knows.
inline constexpr std::array mapSides{64, 96, 128, 192, 256};

/// The nearest area of that size whose diamonds are those of the map.
CellRect alignedToDiamonds(CellRect area);

/// Makes `area` the whole map, with `ground` wherever that reaches outside, and borders that join
/// the two. Units, locations, doodads, sprites and fog move along; what ends up outside is removed.
Result<void> resizeMap(Scenario& map, CellRect area, TypeId ground);

/// Keeps ISOM, the doodads' records and their sprites in step with an edit of the tiles.
void settleTerrain(Scenario& edited, const Scenario& before);

/// Works out ISOM from the tiles wherever it is missing or contradicts them. No tile changes.
void rebuildLattice(Scenario& map);

} // namespace sortie::terrain
