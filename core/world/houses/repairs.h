#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// One frame of a building's repair, and of the computer's decision to repair or sell it. Answers
/// the frames until the next that matters, if any does.
std::optional<int> maintainBuilding(World& world, Entity& building);

/// Whether that building mends such a unit: a depot does vehicles and aircraft, a shipyard ships.
bool canBeRepairedAt(const World& world, const Entity& unit, const Entity& host);

/// One thought of a vehicle or a ship that was sent there.
void seekRepair(World& world, Entity& unit, Entity& host);

/// One frame of a depot. Answers the frames until the next that matters.
int runDepot(World& world, Entity& depot);

} // namespace sortie
