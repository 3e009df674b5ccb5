#pragma once

#include "core/world/world.h"

namespace sortie {

// Movement without Red Alert's habits: shortest routes, a cell at a time, and no lasting jams.

void advancePlainly(Sim sim, Entity& unit);
void stepAsidePlainly(World& world, Entity& unit, std::optional<Point> threat);

} // namespace sortie
