#pragma once

#include "core/model/geometry.h"
#include "core/model/mission_settings.h"
#include "core/world/entity_id.h"

#include <optional>

namespace sortie {

// The parts of an entity that fighting, flying and carrying keep.

/// What an armed building is about.
enum class Watch : std::uint8_t { Guarding, Attacking, LockedOn };

/// The progress of aiming and reloading.
struct Gunnery {
    Facing turretGoal;
    bool turretTurning = false;
    bool secondShot = false; ///< Of a pair.
    Watch watch = Watch::Guarding;
    int watchAt = 0;              ///< When a building next acts on its watch.
    std::optional<int> chargedAt; ///< When its coil is or was full.
    int restockAt = 0;            ///< When it gains its next round.
    int triggerAt = 0;            ///< Without Red Alert's habits: when it has taken aim.
    std::optional<int> launchAt;  ///< When its missile or satellite leaves.
    bool hasLaunched = false;

    bool operator==(const Gunnery&) const = default;
};

enum class Stance : std::uint8_t {
    Still,
    Firing,
    FiringProne,
    LyingDown,
    GettingUp,
    Gesturing,
    Mauling
};

/// What a soldier's body is doing. His shot leaves on a set picture of whatever stance he is in.
struct Posture {
    Stance stance = Stance::Still;
    int since = 0;
    int fidgetAt = 0;
    bool aiming = false;

    bool operator==(const Posture&) const = default;
};

enum class Veil : std::uint8_t { Shown, Fading, Hidden, Surfacing };

/// A transport's door or ramp.
struct Door {
    bool opening = false;
    int settlesAt = 0;

    [[nodiscard]] bool isOpen(int frame) const { return opening && frame >= settlesAt; }
    [[nodiscard]] bool isShut(int frame) const { return !opening && frame >= settlesAt; }
    bool operator==(const Door&) const = default;
};

/// A transport serves one passenger at a time, while the others wait.
struct Boarding {
    EntityId host;  ///< The transport that it wants to board, or is stepping out of.
    EntityId guest; ///< The passenger whom it serves.
    Door door;
    int lingersUntil = 0;   ///< Its ramp stays down until then for the next passenger.
    bool makesRoom = false; ///< It moves on from where it was put ashore.

    bool operator==(const Boarding&) const = default;
};

enum class Climb : std::uint8_t { Level, Up, Down };

/// How an aircraft is flying. A helicopter's body, which is Entity::facing, turns by itself.
struct Flight {
    Facing course;
    Facing courseGoal;
    Facing bodyGoal;
    int throttle = 0; ///< In 1/256 of its top speed.
    int carry = 0;    ///< Distance that it is owed.
    Climb climb = Climb::Level;
    bool troopship = false; ///< It came with passengers, and so has no bombs.
    bool rearming = false;

    bool operator==(const Flight&) const = default;
};

/// Where the Chronosphere took it from, and when it goes back or may jump again.
struct Shift {
    std::optional<Cell> origin;
    int endsAt = 0;
    bool primed = false; ///< A chrono tank jumps to wherever it is sent next.

    bool operator==(const Shift&) const = default;
};

/// What crates have given it.
struct Upgrades {
    Fraction armour{Fraction::one}; ///< A factor of the damage taken.
    Fraction firepower{Fraction::one};
    Fraction speed{Fraction::one};
    bool cloak = false;

    bool operator==(const Upgrades&) const = default;
};

} // namespace sortie
