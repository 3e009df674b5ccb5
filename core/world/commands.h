#pragma once

#include "core/world/world.h"

namespace sortie {

// Orders to one entity. They do not ask whose it is: see takesPlayersOrders. One that cannot be
// followed does nothing.

enum class Intent : std::uint8_t { None, Move, Attack, Enter, Harvest, Deploy, Unload };

bool takesPlayersOrders(const World& world, const Entity& entity);

/// What a click on that entity, or on the ground when it is null, would mean.
Intent intentAt(const World& world, const Entity& entity, Cell cell, const Entity* clicked);

/// In StarCraft it goes to that point, elsewhere to its cell. A harvester sent to ore harvests.
void orderMove(Sim sim, Entity& entity, Point destination);

/// They keep their places round that cell, and the pace of the slowest.
void orderFormationMove(Sim sim, std::vector<Entity*> units, Cell centre);

/// Goes there and fights what it meets on the way.
void orderAttackMove(Sim sim, Entity& entity, Point destination);
void orderAttack(Sim sim, Entity& entity, const Target& target);

/// Boards, captures, infiltrates, plants explosives or docks, as suits the two.
void orderEnter(Sim sim, Entity& entity, Entity& target);

/// Deploys, unloads or lays a mine, as suits its type.
void orderDeploy(Sim sim, Entity& entity);
void orderStop(Sim sim, Entity& entity);

/// Such as Hunt or Area Guard, from where it is.
void orderStanding(Sim sim, Entity& entity, Order order);

void sell(Sim sim, Entity& building);
void toggleRepair(Sim sim, Entity& building);

// The sidebar.

/// In the order of the rules.
std::vector<const ObjectType*> buildableTypes(const World& world, HouseId house);
int costOf(const World& world, HouseId house, const ObjectType& type);

/// Starts it, or resumes it. Fails when it cannot be built or another of its kind is under way.
bool startBuilding(Sim sim, HouseId house, const ObjectType& type);
void holdBuilding(Sim sim, HouseId house, ObjectKind kind);
void cancelBuilding(Sim sim, HouseId house, ObjectKind kind);

/// Whether the ground is free and near enough to the house's base. `cell` is the top-left.
bool canPlace(const World& world, HouseId house, const ObjectType& type, Cell cell);

/// Places the building that is ready.
bool placeBuilding(Sim sim, HouseId house, Cell cell);

/// The Chronosphere moves `subject`, and the Iron Curtain covers it or what is on the cell.
bool fireSpecial(Sim sim, HouseId house, Special special, Cell cell, EntityId subject = {});

// The director's, beside those of objects.h. Each sends the notices that the real thing would.

/// Puts a unit on that cell as if it had just walked there.
void enterCell(Sim sim, Entity& unit, Cell cell);
void capture(Sim sim, Entity& entity, HouseId captor);
void spyOn(Sim sim, Entity& building, HouseId spy);

/// As if it had been flown off the map.
void evacuate(Sim sim, Entity& unit);

/// As if the house had built it, free of charge: near that cell, or else near its base.
Entity* buildAtOnce(Sim sim, HouseId house, const ObjectType& type, std::optional<Cell> cell = {});
void setCredits(Sim sim, HouseId house, int credits);

/// The player may command that house too, and sees what it sees.
void takeControl(Sim sim, HouseId house);

} // namespace sortie
