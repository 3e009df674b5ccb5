#pragma once

#include "core/world/world.h"

namespace sortie {

LiveTeam* teamOf(World& world, const Entity& unit);

/// The cell of its origin waypoint, if it has one on this floor.
std::optional<Cell> originCellOf(const World& world, const Team& type);

/// A new, empty team. Null when the game has no free slot or the house does not exist.
LiveTeam* foundTeam(Sim sim, const Team& type);
void dissolve(Sim sim, LiveTeam& team);

/// How many more of that type it takes.
int vacanciesFor(const World& world, const LiveTeam& team, const ObjectType& type);
int fullSizeOf(const World& world, const Team& type);

void joinTeam(Sim sim, LiveTeam& team, Entity& unit);
void leaveTeam(Sim sim, Entity& unit);
void recruit(Sim sim, LiveTeam& team);

/// The attacker of a member becomes the team's target for a while, with the game's exceptions.
void turnOnAttacker(World& world, LiveTeam& team, const Entity& attacker);

/// The house's teams of low priority lose their members and pause.
void suspendLesserTeams(Sim sim, HouseId house);

/// The teams that a house creates by itself.
void createAutomaticTeams(Sim sim, House& house);

} // namespace sortie
