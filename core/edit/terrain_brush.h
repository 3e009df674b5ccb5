#pragma once

#include "core/edit/tiles.h"

// Painting with a sheet's terrain sets, so that the edges of neighbouring tiles match.

namespace sortie {

struct TerrainChoice {
    size_t sheet = 0;
    size_t set = 0;
    int terrain = 1; ///< 0 erases.

    bool operator==(const TerrainChoice&) const = default;
};

/// Gives those cells the terrain, and the cells round them the tiles that lead to it. In a set of
/// edges, only those between two of the cells get it.
void paintSheetTerrain(Scenario& scenario, LayerRef target, TerrainChoice choice,
                       std::span<const Cell> cells);

} // namespace sortie
