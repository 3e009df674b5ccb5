#pragma once

#include "core/world/world.h"

namespace sortie {

/// Whether the computer sets its idle harvesters to work: it has a refinery and is not out of ore.
bool canDeliverOre(const World& world, const House& house);

/// The cell of a refinery at which a harvester unloads.
Cell dockOf(const Entity& refinery);

/// Whether the harvester that it has called is still coming. It forgets one that is not.
bool awaitsHarvester(World& world, Entity& refinery);

/// One thought of the order Harvest. Answers the frames until the next.
int harvest(Sim sim, Entity& harvester);

/// It brings in what it has before it gathers more, ahead of any other harvester.
void sendToRefinery(World& world, Entity& harvester, Entity& refinery);

/// After a hit: one that is badly hurt and has a load makes for a refinery, if that is free.
void fleeToRefinery(World& world, Entity& harvester);

} // namespace sortie
