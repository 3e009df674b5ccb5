#pragma once

#include "core/rules/rules.h"

#include <map>

namespace sortie {

/// Where a shot leaves a gun, measured from its mount.
struct Muzzle {
    int along = 0;
    int aside = 0;
};

struct GunMount {
    int height = 0; ///< The game measures ranges from that far north of the bearer's middle.
    int east = 0;
    int ahead = 0;
    bool foreAndAft = false;
    Muzzle primary;
    Muzzle secondary;
};

/// The pictures of a soldier's firing.
struct Volley {
    int pictures = 0;
    int shotAt = 0;
};

struct Drill {
    Volley standing;
    Volley prone;
    int bends = 0; ///< The pictures of lying down, and of getting up.
    int gesture = 0;
};

/// What is built into the game about one type's fighting.
struct Martial {
    GunMount mount;
    Drill drill;
    int worth = 0; ///< To whoever looks for a target.
    int landingThrottle = 255;
    bool markedAtTheFoot = false;
    std::optional<Point> treeFoot; ///< Set for a tree that can be felled.
};

/// A neighbouring piece of a long bridge that changes when one falls.
struct BridgeSpread {
    Cell offset;
    std::uint16_t piece = 0;
    std::uint16_t next = 0;
};

struct BridgeStage {
    std::uint16_t next = 0;
    bool counted = false; ///< By the All Bridges Destroyed event.
    bool falls = false;
    std::vector<BridgeSpread> spreads;
};

using BridgeStages = std::map<std::uint16_t, BridgeStage>; ///< By tile set.

BridgeStages bridgeStagesOf(const Rules& rules);

struct CrateFigures {
    const OverlayType* wood = nullptr;
    const OverlayType* steel = nullptr;
    const OverlayType* water = nullptr;
    std::vector<const ObjectType*> vehicles;
    std::vector<const ObjectType*> squad;
};

/// What the world derives once from a ruleset for its fighting. A ruleset without such data gets
/// plain guns, and no trees, bridges or crates.
struct CombatFigures {
    explicit CombatFigures(const Rules& rules);

    std::vector<Martial> types; ///< By TypeIndex.
    std::vector<std::uint16_t> highWalls;
    std::vector<HouseId> curtainHouses;
    BridgeStages bridges;
    CrateFigures crates;
    int treeStrength = 0;

    Warhead explosive;
    Warhead piercing;
    Warhead fire;
    Warhead mechanical;
    Weapon atomBomb;    ///< On its way down.
    Weapon barrelFlame; ///< Four of them leave a barrel that bursts.

    int gravity = 0;
    Fraction turboBoost;
    Fraction idleMinutes;
    bool autoCrush = false;
    bool helicoptersShuffle = false;
};

/// The types that a list of the ruleset's data names.
std::vector<const ObjectType*> typesListedIn(const Rules& rules, const YamlNode& list);

} // namespace sortie
