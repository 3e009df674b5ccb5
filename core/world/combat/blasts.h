#pragma once

#include "core/world/combat/damage.h"

namespace sortie {

/// A blast that hurts whatever is near but its source: friend or foe, trees, walls and bridges.
void explode(Sim sim, Point point, int damage, const Warhead& warhead, Entity* source,
             const Splash* cause = nullptr);

/// A blast in every cell of a square. As in the game, all but the middle one grow stronger with
/// their distance from there.
void devastate(Sim sim, Cell centre, int radius, const Hit& hit);

/// What a burst leaves behind: a crater, or an atom bomb's cloud, which is that house's doing.
void scar(World& world, Point point, int damage, const Warhead& warhead,
          std::optional<HouseId> house);

/// Thins the ore in that cell.
void crater(World& world, Cell cell);

/// One frame of the atom bombs that have burst.
void raiseMushrooms(Sim sim);

} // namespace sortie
