#pragma once

#include "core/world/world.h"

namespace sortie {

/// From 256ths of full strength, as the game reads a placed object's health.
int hitPointsOf(const ObjectType& type, int health);

/// A new entity that is not on the map yet, or null when it cannot be had.
Entity* makeEntity(World& world, const ObjectType& type, HouseId house,
                   const std::optional<Origin>& origin = {});

void putOnMap(Sim sim, Entity& entity, Point position);
void takeOffMap(World& world, Entity& entity);

void board(World& world, Entity& passenger, Entity& transport);

/// It needs an update in the next pass.
inline void wake(Entity& entity)
{
    entity.mind.wakeAt = 0;
}

inline bool isAtMost(const Entity& entity, Fraction health)
{
    return entity.health * Fraction::one <= health.raw * entity.type->strength;
}

/// Whether flying it off the map counts as an evacuation.
bool isEvacuee(const World& world, const Entity& unit);

/// Flags its team and those of its passengers, and removes it.
void leaveMap(Sim sim, Entity& unit);

} // namespace sortie
