#pragma once

#include "core/world/world.h"

namespace sortie {

/// Gives the members their places, by the number of a Formation step.
void takeFormation(World& world, const LiveTeam& team, int formation);

/// Those units keep their places round the middle of their group, at the pace of the slowest.
void keepPresentFormation(const std::vector<Entity*>& units);

/// Where it belongs when its formation stands on `centre`.
Cell placeInFormation(const World& world, const Entity& member, Cell centre);

} // namespace sortie
