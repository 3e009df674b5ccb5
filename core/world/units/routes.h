#pragma once

#include "core/world/map/threats.h"
#include "core/world/world.h"

namespace sortie {

/// Gives it the first steps towards its destination in Red Alert's manner, through other units only
/// when it can get no nearer otherwise. Answers whether there is a step to take.
bool planRoute(World& world, Entity& unit);

/// Drops the steps that would take it farther than its destination is away.
void trimRoute(const World& world, Entity& unit);

/// Whether it may stop here when its way is blocked.
bool isCloseEnough(const World& world, const Entity& unit);

/// It turns on the enemy or the wall in that cell, and afterwards goes on with what it was doing.
void attackObstacle(World& world, Entity& unit, Cell cell);
void resumeAfterObstacle(World& world, Entity& unit);

ThreatMap threatsTo(const World& world, HouseId house);

} // namespace sortie
