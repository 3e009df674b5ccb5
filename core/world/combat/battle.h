#pragma once

#include "core/world/entity.h"

#include <map>

namespace sortie {

/// A projectile in flight. It bursts when its fuse says so, or when it meets something.
struct Shot {
    const Weapon* weapon = nullptr;
    EntityId firer;
    Target target;
    Point start;
    Point position;
    Point previous;
    Point end; ///< What its fuse is set for.
    int damage = 0;
    int speed = 0;
    int carry = 0; ///< Distance that it is owed.
    Facing course;
    Facing courseGoal;
    int height = 0; ///< Of one that is lobbed or dropped.
    int rise = 0;
    int armedAt = 0;
    int spentAt = 0;
    int lastDistance = 0; ///< From `end`.

    bool operator==(const Shot&) const = default;
};

/// An atom bomb that has burst and is yet to do its harm.
struct Mushroom {
    int at = 0;
    Cell cell;
    std::optional<HouseId> house;

    bool operator==(const Mushroom&) const = default;
};

/// The sizes of fire on a building. Each but the first two dies down to the one before it.
enum class BlazeKind : std::uint8_t { Flicker, Small, Medium, Large };

struct Blaze {
    EntityId building;
    Point position;
    BlazeKind kind = BlazeKind::Flicker;
    int nextAt = 0;
    int picturesLeft = 0;
    Fraction heat; ///< Damage that it is yet to do.

    bool operator==(const Blaze&) const = default;
};

/// A tree that has been hit.
struct HurtTree {
    int health = 0;
    int burnsUntil = 0;
    std::optional<int> fallsAt;
    bool fallen = false;

    bool operator==(const HurtTree&) const = default;
};

/// A crate that the game has put down, and moves if nobody takes it in time.
struct StrayCrate {
    Cell cell;
    int expiresAt = 0;

    bool operator==(const StrayCrate&) const = default;
};

/// A tremor of the whole map, or a M.A.D. tank's around `centre`.
struct Quake {
    std::optional<Point> centre;

    bool operator==(const Quake&) const = default;
};

/// The chronal vortex, which wanders and strikes whatever it passes.
struct Vortex {
    enum class Phase : std::uint8_t { Growing, Turning, Shrinking, Hidden };

    Point corner; ///< Of its picture.
    Point drift{};
    Point wishedDrift;
    Phase phase = Phase::Growing;
    int phaseSince = 0;
    EntityId prey;
    int markedAt = 0;
    bool isSated = false; ///< It shrinks when this turn is over.

    bool operator==(const Vortex&) const = default;
};

/// What a world keeps of its fighting, beside the shots.
struct Battle {
    std::vector<Mushroom> mushrooms;
    std::vector<Blaze> blazes;
    std::map<ObjectId, HurtTree> trees;
    std::vector<StrayCrate> crates;
    std::vector<Quake> quakes;
    std::optional<Vortex> vortex;
    std::uint32_t satellites = 0;  ///< A bit for each house that has one up.
    std::uint32_t visionaries = 0; ///< A bit for each house to which a crate has shown the map.

    bool operator==(const Battle&) const = default;
};

} // namespace sortie
