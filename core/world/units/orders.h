#pragma once

#include "core/world/world.h"

namespace sortie {

/// Starts that order, unless it already has it.
void setOrder(World& world, Entity& entity, Order order);

/// As the game gives most orders: the unit takes it up when it next stands or reaches a cell. To
/// ask for the order that it has does nothing, and so leaves another in the queue.
void queueOrder(World& world, Entity& unit, Order order);
void takeUpOrder(World& world, Entity& unit);

/// Forgets its target, its destination and what it meant to enter, then starts that order.
void beginAfresh(World& world, Entity& entity, Order order);

/// Queues the order Move, to that point. It keeps its target.
void sendTo(World& world, Entity& unit, Point point);

/// Queues what it does when it has nothing to do.
void goIdle(World& world, Entity& unit);

/// Reconsiders the order of a unit on land or water. Answers the frames until the next time.
int followOrder(Sim sim, Entity& unit);

/// Whether its order takes it towards its target.
inline bool isChasing(const Entity& unit)
{
    return unit.order == Order::Attack || unit.order == Order::Hunt
           || unit.order == Order::AreaGuard || unit.order == Order::Rescue;
}

} // namespace sortie
