#pragma once

#include "core/edit/clip.h"
#include "core/edit/symmetry.h"

#include <set>

// Copying parts of a map, flipped or turned.

namespace sortie {

/// Terrain that is to be copied by a game whose tiles cannot be flipped.
struct GroundCopy {
    const Rules& rules;
    int theater = 0;
    const TileGrid& before; ///< The source, as it was without the change.
    const TileGrid& source;
    const std::set<Cell>& cells; ///< Those of the source that changed.
    const std::set<Cell>& kept;  ///< Those of the target that must stay.
    Transform transform;
};

using GroundCopier = void (*)(TileGrid& target, const GroundCopy& copy);

/// What all copies within one scenario need.
struct Mirroring {
    const Rules& rules;
    GroundCopier copyGround =
        nullptr; ///< For the terrain layer. Without one, each tile is flipped.
};

/// Repeats in each copy what an edit did to a floor: to its tiles, objects, waypoints, regions,
/// tagged cells and trigger tiles. Where a copy falls on the edit itself, the edit stays.
void mirrorChanges(Scenario& edited, const Scenario& before, FloorId floor, Symmetry symmetry,
                   const Mirroring& with);

/// Replaces the rest of a floor with copies of the part that holds `picked`. Regions and waypoints
/// stay as they are, since triggers rely on them; but starts are copied.
void copyPartOntoRest(Scenario& scenario, FloorId floor, Symmetry symmetry, Cell picked,
                      const Mirroring& with);

Clip flippedClip(const Clip& clip, std::uint8_t flips, const Mirroring& with);

} // namespace sortie
