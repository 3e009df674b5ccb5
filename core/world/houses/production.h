#pragma once

#include "core/world/tuning.h"

namespace sortie {

// What a house may build, and the lines on which it pays for that stage by stage.

/// Whether the rules let anybody build it.
bool isBuildable(const World& world, const ObjectType& type);

/// Whether that side has the type at all.
bool isOwnedBySide(const World& world, const ObjectType& type, HouseId side);

/// Whether the side, the house's tech level and its buildings allow it. In a solo mission the
/// computer may build anything.
bool qualifiesFor(const World& world, const House& house, const ObjectType& type, HouseId side);

/// Its price without the harvester or helicopter that comes with it.
int barePriceOf(const World& world, const ObjectType& type);

void beginLine(World& world, House& house, const ObjectType& type, EntityId factory);

/// The pace is set here, so later changes of power or factories leave it alone.
void resumeLine(World& world, const House& house, Production& line);

/// Takes it off the house's list, finished.
void closeLine(World& world, House& house, const Production& line);

/// Takes it off the list, and pays back what it has cost.
void abandonLine(World& world, House& house, const Production& line);

/// One frame of all the lines.
void advanceLines(Sim sim);

} // namespace sortie
