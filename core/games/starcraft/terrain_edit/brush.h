#pragma once

#include "core/games/starcraft/terrain_edit/lattice.h"

// The isometric brush. It grows the borders that a ground needs, and changes no other tile.
// A doodad goes when the ground under it changes. `seed` chooses among the tiles' variations.

namespace sortie {
struct Scenario;
}

namespace sortie::terrain {

/// One touch of the brush: a diamond of `size` by `size` diamonds.
struct Stroke {
    TypeId ground;
    Diamond centre;
    int size = 1;

    /// The diamonds that it covers, which may lie outside the map.
    [[nodiscard]] std::vector<Diamond> diamonds() const;
};

void paintStroke(Scenario& map, const Stroke& stroke, size_t seed = 0);

/// Paints the diamonds whose centres lie within some cells or on their edge.
void fillGround(Scenario& map, TypeId ground, CellRect cells, size_t seed = 0);

/// Leaves the cells of `kept` as they are, and grows the borders that join them to the rest. ISOM
/// must have a value for each of their diamonds.
void growBordersAround(Scenario& map, CellRect kept);

/// Brings ISOM up to date with the tiles in some cells, as far as those are isometric ground.
void updateLattice(Scenario& map, CellRect cells);

} // namespace sortie::terrain
