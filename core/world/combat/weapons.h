#pragma once

#include "core/world/world.h"

namespace sortie {

enum class Slot : std::uint8_t { Primary, Secondary };

/// Whether a weapon can fire now, or the first thing that keeps it from doing so.
enum class Readiness : std::uint8_t {
    Ready,
    Pointless, ///< There is no target, or it needs no such attention.
    Unable,    ///< Not against that target, however long it waits.
    Reloading,
    OutOfRange,
    Empty,
    Cloaked,
    Busy, ///< Moving, charging, or swinging its turret.
    Misaligned,
};

bool isSubmarine(const World& world, const Entity& entity);

/// How much nearer than its mark a building counts; 0 for anything else.
int bulkOf(const Entity* target);

/// Null when it has none there.
const Weapon* weaponIn(const World& world, const Entity& shooter, Slot slot);

/// None when the target is nothing, dead or off the map.
std::optional<Point> aimPointOf(const World& world, const Target& target);

/// Where the next shot from that weapon starts.
Point muzzleOf(const World& world, const Entity& shooter, Slot slot);

Readiness readinessOf(const World& world, const Entity& shooter, const Target& target, Slot slot);

/// The weapon that does more harm to that armour, counted double if it is in range.
Slot slotAgainst(const World& world, const Entity& shooter, const Target& target);

/// The weapon that it would use, or null if none can ever hit the target.
const Weapon* weaponAgainst(const World& world, const Entity& shooter, const Target& target);

/// From how far it can hit the target's mark; 0 when it is unarmed.
int reachAgainst(const World& world, const Entity& shooter, const Target& target);
bool isInRange(const World& world, const Entity& shooter, const Target& target);
bool isInRangeOf(const World& world, const Entity& shooter, const Target& target, Slot slot);

/// A guard judges by the middle, so it may choose a building whose mark it cannot reach.
bool seemsInRange(const World& world, const Entity& shooter, const Entity& other);

/// Whether a chaser that has reached a cell stops there. It judges by where its target is going.
bool hasReachedFiringRange(const World& world, const Entity& chaser);

} // namespace sortie
