#pragma once

#include "core/world/world.h"

#include <span>

namespace sortie {

/// An explosion that is working through its victims. One that it sets off spares those still
/// waiting.
struct Splash {
    std::span<Entity* const> waiting;
    const Splash* cause = nullptr;
    int depth = 0;
};

struct Hit {
    int damage = 0;
    /// Without one, the damage is taken exactly, and a building that it destroys leaves no crew.
    const Warhead* warhead = nullptr;
    int distance = 0;
    Entity* attacker = nullptr;
    const Splash* splash = nullptr;
};

/// What is left of a warhead's damage after armour and distance.
int dampened(const World& world, int damage, const Warhead& warhead, Armour armour, int distance);

void strike(Sim sim, Entity& victim, const Hit& hit);

/// The victim has no health left: its events fire, it bursts, and whoever can gets out.
void perish(Sim sim, Entity& victim, const Hit& hit);

/// It dies unseen, as a passenger does or a soldier under a tank. Nothing protects it.
void snuffOut(Sim sim, Entity& victim, Entity* killer);

void countLoss(World& world, const Entity& lost, std::optional<HouseId> victor);

} // namespace sortie
