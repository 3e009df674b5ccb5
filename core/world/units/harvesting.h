#pragma once

#include "core/world/world.h"

namespace sortie {

bool canDeliverOre(const World& world, const House& house);

/// The cell of a refinery at which a harvester unloads.
Cell dockOf(const Entity& refinery);

/// One thought of the order Harvest. Answers the frames until the next.
int harvest(Sim sim, Entity& harvester);

/// It brings in what it has before it gathers more.
void sendToRefinery(World& world, Entity& harvester);

} // namespace sortie
