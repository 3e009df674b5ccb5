#pragma once

#include "core/world/world.h"

namespace sortie {

/// Whether it has any business inside that transport or building.
bool canEnter(const World& world, const Entity& unit, const Entity& host);

void sendInto(World& world, Entity& unit, const Entity& host);

/// Sends one who carries explosives to blow up the bridge in that cell.
void sendOntoBridge(World& world, Entity& unit, Cell cell);

/// One thought of the orders Enter, Capture and Sabotage.
void approachToEnter(Sim sim, Entity& unit);

/// What a unit does on setting foot in what it was sent to. Answers whether that ends its arrival.
bool goInOnArrival(Sim sim, Entity& unit);

} // namespace sortie
