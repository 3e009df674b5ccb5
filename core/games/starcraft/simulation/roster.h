#pragma once

#include "core/games/starcraft/simulation/field.h"

// Keeps the field's units and the world's entities in step.

namespace sortie::starcraft {

/// Takes in a new entity, drops one that is gone, and copies what was done to any other.
void followEntity(Turn turn, const Entity& entity);

/// Gives the entity what the frame has made of its unit.
void showUnit(Turn turn, Unit& unit);
void showOrder(Entity& entity, const Unit& unit);

/// A finished unit, not yet scored. Null when the game holds no more.
Unit* spawn(Turn turn, UnitNumber type, HouseId owner, Pixel place);

/// Puts another type in its place, with the same share of its hit points and the same jobs.
Unit* transform(Turn turn, Unit& unit, UnitNumber type);

void handOver(Turn turn, Unit& unit, HouseId heir);
bool hasRoomFor(const Field& field, UnitNumber type);

void changeUnit(Turn turn, Unit& unit, const PropertySlot& to);
UnitDetails detailsOfUnit(const Field& field, const Unit& unit);

} // namespace sortie::starcraft
