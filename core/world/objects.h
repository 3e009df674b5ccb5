#pragma once

#include "core/world/world.h"

namespace sortie {

// Finding entities, and the plain changes from which every game and the director build their own.

std::optional<Cell> waypointCell(const World& world, WaypointId waypoint);

// Each answers noEntity or null when there is none.

/// The living unit or building on a cell.
EntityId entityAt(const World& world, Cell cell);
/// The last unit to have come into a cell, or else its building, dying or not.
const Entity* occupantOf(const World& world, Cell cell);
EntityId entityFrom(const World& world, const Origin& origin);
const LiveTeam* findTeam(const World& world, LiveTeamId team);

/// Whether the player sees it: not under the shroud, and not an enemy's cloak or mine.
bool isVisibleToPlayer(const World& world, const Entity& entity);

/// Whether that type could be put there now, with `cell` as the top-left of its box.
bool isFreeFor(const World& world, const ObjectType& type, Cell cell);

/// The nearest such cell, within 32.
std::optional<Cell> freeCellNear(const World& world, const ObjectType& type, Cell cell);

/// Whether the mover is in the zone of that cell, by its own kind of zone.
bool sharesZone(const World& world, const Entity& mover, Cell cell);

/// The members that a team still waits for.
std::vector<TeamMember> missingMembers(const World& world, const LiveTeam& team);

/// Puts a new entity exactly there. Null when the house or the type cannot have one, or the game's
/// pool is full.
Entity* create(Sim sim, const ObjectType& type, HouseId house, Point position,
               const std::optional<Origin>& origin = {});

/// Creates it on the nearest free cell.
Entity* createNear(Sim sim, const ObjectType& type, HouseId house, Cell cell);

/// Takes it and its passengers away, with no death and no loss.
void remove(Sim sim, Entity& entity);

/// A death with no killer. A building leaves no crew, though a vehicle may. An Iron Curtain still
/// protects.
void kill(Sim sim, Entity& entity);

/// It loses exactly that many hit points, whatever its armour. The attacker may be null.
void hurt(Sim sim, Entity& entity, int hitPoints, Entity* attacker);
void setHealth(Sim sim, Entity& entity, int hitPoints);

/// Changes the owner, with no notice and no loss.
void give(Sim sim, Entity& entity, HouseId house);

/// Puts it there and stops it, with no notice of an arrival.
void teleport(Sim sim, Entity& entity, Point position);

void addEffect(World& world, Effect::Kind kind, Point position, int radius, int frames);

} // namespace sortie
