#pragma once

#include "core/world/world.h"

namespace sortie {

/// Why a unit should leave its place.
struct Alarm {
    std::optional<Point> threat{};
    bool forced = false;    ///< Even if it has a target, or an order that keeps it still.
    bool insistent = false; ///< Even if it is the player's, or on its way somewhere.
};

/// Sends it to a cell nearby, if it is willing.
void scatter(World& world, Entity& unit, const Alarm& alarm);

/// Alarms the units in a cell. Unless it insists, only those of clever houses listen.
void scatterFrom(World& world, Cell cell, const Alarm& alarm);

} // namespace sortie
