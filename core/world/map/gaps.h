#pragma once

#include "core/world/world.h"

namespace sortie {

/// Gap generators bring the shroud back over the player's view, each when its time has come.
void runGapGenerators(Sim sim);

/// A mobile gap generator hides the cells round it. Any other unit does nothing.
void castMobileGap(Sim sim, const Entity& unit);

/// Whether an enemy's radar jammer is near enough to blind that building.
bool isJammed(const World& world, const Entity& building);

/// Whether the player has radar, and all of it is blinded.
bool isRadarJammed(const World& world);

} // namespace sortie
