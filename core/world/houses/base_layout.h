#pragma once

#include "core/world/tuning.h"

namespace sortie {

// The shape that the computer sees in a base: a core, and four sectors round it.

/// Sets the centre of each base, with costly buildings weighing more, and its radius.
void measureBases(World& world);

bool isInBase(const House& house, Point point);

/// Where a unit of the house is posted: in a sector drawn by lot, or in the core if it is unarmed.
Cell drawPost(World& world, const Entity& unit);

/// Where the house puts a new building: a defence goes where such defences are scarcest.
std::optional<Cell> chooseSite(World& world, const House& house, const ObjectType& type);

} // namespace sortie
