#pragma once

#include "core/world/world.h"

namespace sortie {

/// What a crate holds, numbered as in Red Alert.
enum class Goodie : std::uint8_t {
    Money,
    Unit,
    ParaBomb,
    HealBase,
    Cloak,
    Explosion,
    Napalm,
    Squad,
    Darkness,
    Reveal,
    Sonar,
    Armour,
    Speed,
    Firepower,
    Nuke,
    TimeQuake,
    Invulnerability,
    Vortex,
};

/// In a solo mission the rules say, and in multiplayer it is drawn by lot.
Goodie goodieIn(World& world, const OverlayType& crate, const Entity& finder);

/// Gives the finder what the crate in that cell held.
void bestow(Sim sim, Goodie goodie, Entity& finder, Cell cell);

} // namespace sortie
