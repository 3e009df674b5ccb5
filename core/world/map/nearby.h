#pragma once

#include "core/world/world.h"

namespace sortie {

/// The kind of place that somebody is looking for.
struct Footing {
    Locomotion locomotion = Locomotion::Track;
    std::optional<ZoneId> zone{};
    ZoneKind zoneKind = ZoneKind::Normal; ///< Walls that this kind crosses count as clear.
};

/// Places in the zone that the mover is in.
Footing footingOf(const World& world, const Entity& mover);

/// Whether the ground suits, no building or vehicle is there, and nobody has claimed it.
bool isClearFor(const World& world, Cell cell, const Footing& footing);

/// A clear cell inside the bounds, from the nearest ring that has one. As in the game, the frame
/// number and `shift` choose among the first ten.
std::optional<Cell> nearbyCell(const World& world, Cell centre, const Footing& footing,
                               int shift = 0);

} // namespace sortie
