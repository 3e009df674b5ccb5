#pragma once

#include "core/world/world.h"

namespace sortie {

// What trigger actions do to a world. A house, team or waypoint that does not exist does nothing.

/// Answers whether the action succeeds.
bool reinforce(Sim sim, TeamId team);
void sendParatroopers(Sim sim, HouseId house, Cell cell);
void createTeam(Sim sim, TeamId team);
void destroyTeams(Sim sim, TeamId team);

void beginProduction(Sim sim, HouseId house);
void beginAutocreate(Sim sim, HouseId house);
void setBaseBuilding(Sim sim, HouseId house, bool on);
void sendAllHunting(Sim sim, HouseId house);
void beginFireSale(Sim sim, HouseId house);
void grantSpecial(Sim sim, HouseId house, Special special, bool oneTime);
void launchNukes(Sim sim);

/// A warhead that is nobody's falls on that cell.
void dropNuke(Sim sim, Cell cell);

void dropFlare(Sim sim, WaypointId waypoint);
void revealAll(Sim sim);
void revealAround(Sim sim, WaypointId waypoint);
void revealZone(Sim sim, WaypointId waypoint);
void growShroud(Sim sim);

/// Advances a bridge on that cell by one stage. With `kill` of objects.h, this is Destroy Attached.
void damageBridge(Sim sim, Cell cell);

} // namespace sortie
