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
    const Warhead* warhead = nullptr; ///< Without one, the damage is taken exactly.
    int distance = 0;
    Entity* attacker = nullptr;
    bool sparesCrew = true;
    const Splash* splash = nullptr;
};

void strike(Sim sim, Entity& victim, const Hit& hit);

/// A blast that hurts whatever is near, friend or foe, and walls and bridges.
void explode(Sim sim, Point point, int damage, const Warhead& warhead, Entity* source,
             const Splash* cause = nullptr);
void setOffBlasts(Sim sim);

/// An atom bomb bursts there after that many frames.
void scheduleNuke(World& world, Point point, int frames);

void countLoss(World& world, const Entity& lost, std::optional<HouseId> victor);

} // namespace sortie
