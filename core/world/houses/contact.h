#pragma once

#include "core/world/units/lifecycle.h"

namespace sortie {

// A building deals with one unit at a time, and a unit with one building.

inline void endContact(World& world, Entity& entity)
{
    if (Entity* other = world.entities.find(std::exchange(entity.work.contact, noEntity))) {
        other->work.contact = noEntity;
        other->work.held = false;
    }
    entity.work.held = false;
}

/// Ends whatever contact either had.
inline void beginContact(World& world, Entity& building, Entity& unit)
{
    endContact(world, building);
    endContact(world, unit);
    building.work.contact = unit.id;
    unit.work.contact = building.id;
    wake(building);
}

/// Null when there is none, or the other has gone.
inline Entity* contactOf(World& world, Entity& entity)
{
    Entity* other = world.entities.find(entity.work.contact);
    if (other && other->isActive())
        return other;
    if (entity.work.contact != noEntity)
        endContact(world, entity);
    return nullptr;
}

} // namespace sortie
