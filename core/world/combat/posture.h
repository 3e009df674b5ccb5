#pragma once

#include "core/world/world.h"

namespace sortie {

/// One frame of a soldier's fear. It puts him on the ground, or a civilian to flight.
void calmDown(World& world, Entity& soldier);

/// One frame of a soldier's aiming and firing. A dog that leaps leaves the map with its shot.
void handleWeapon(Sim sim, Entity& soldier);

/// A soldier salutes or waves, and until he has done so takes up no order.
void gesture(const World& world, Entity& soldier);

/// A soldier with nothing to do may gesture or look about.
void fidget(World& world, Entity& unit);

/// A dog comes down where it sprang, and stays a while.
void endLeap(Sim sim, Entity& dog, Point point);

/// Firing or mauling, so that he cannot walk.
inline bool mustStandStill(const Entity& soldier)
{
    return soldier.posture.aiming || soldier.posture.stance == Stance::Mauling;
}

} // namespace sortie
