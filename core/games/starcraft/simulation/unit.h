#pragma once

#include "core/games/starcraft/figures/figures.h"
#include "core/games/starcraft/simulation/detour.h"
#include "core/games/starcraft/simulation/passages.h"
#include "core/world/entity_id.h"

namespace sortie::starcraft {

/// Names a unit for as long as it lives.
struct Handle {
    int position = -1; ///< In Field::units.
    EntityId id{};

    explicit operator bool() const { return position >= 0; }
    bool operator==(const Handle&) const = default;
};

/// A bit for each player.
using Players = std::uint16_t;

constexpr Players bitOf(HouseId player)
{
    return static_cast<Players>(1U << player.value);
}

/// What a unit is about.
struct Task {
    enum class Kind : std::uint8_t {
        Idle,
        Hold,
        Move,
        AttackMove,
        Patrol,
        Roam,
        Hunt,
        Attack,
        Heal,
        Enter,
        Construct,
        Strafe, ///< An Interceptor's.
        Dock,
    };

    Kind kind = Kind::Idle;
    Pixel place{};
    Handle target{};
    UnitNumber type{}; ///< What it is to construct.
    Pixel start{};     ///< Of a patrol.
    int stage = 0;
    bool isOwnIdea = false; ///< So it may change to a better target.
    bool isRevenge = false;
};

/// How a unit gets to its goal.
struct Travel {
    std::optional<Pixel> goal;
    Handle quarry;                  ///< It is enough to touch this one, which stood at the goal.
    std::optional<Pixel> reachable; ///< The nearest to the goal that the ground allows.
    QList<PatchId> patches;         ///< Those that its way leads through.
    Bends bends;
    int speed = 0;
    Facing course; ///< Of one that cannot turn on the spot.
    int plannedAt = -100;
    int waitUntil = 0;
    int bumps = 0; ///< Frames for which others have held it up.
    int failures = 0;
    bool sidles = false;         ///< To the next bend, without turning.
    bool resigned = false;       ///< The goal is only the nearest that the ground allows.
    bool isStuck = false;        ///< It has stopped short of its goal.
    std::optional<Facing> drift; ///< Away from other aircraft.
};

/// The attack that a unit is making, or last made.
struct Swing {
    int beganAt = -1000;
    int readyAt = 0;
    int strikesLeft = 0;
    Handle target;
    bool isAtAir = false;
    bool isRepeat = false;
    bool isPosed = false; ///< Its next attack needs no wind-up.
};

/// What a building or an egg is making.
struct Job {
    std::variant<UnitNumber, UpgradeNumber, TechNumber> product;
    Cost cost;
    int framesDone = 0;
};

/// What the simulation keeps of one unit. Its entity shows the outcome.
struct Unit {
    Handle self; ///< None for a position that is free.
    UnitNumber type;
    HouseId owner;
    Point exact; ///< In 1/256 of a pixel.
    Bounds box;
    Facing heading;
    Facing aim;        ///< Of its turret, or else its heading.
    int hitPoints = 0; ///< These three are in 256ths.
    int shields = 0;
    int energy = 0;
    int topSpeed = 0; ///< These two are its type's when it was made.
    int acceleration = 0;
    int shownHealth = 0; ///< What its entity was last given.

    // Frames to go.
    int thinkIn = 0;
    int lookIn = 0;
    int chaseIn = 0;

    int busyUntil = 0;
    int endsAt = 0; ///< Of one that does not last; 0 is never.
    int healedAt = -1;
    Players seenThroughBy = 0;
    bool flies = false;
    bool isFinished = true;
    bool isInvincible = false;
    bool isCloaked = false;
    bool isBurrowed = false;
    bool isIllusion = false;
    bool isOff = false; ///< Without power, a trap that is disabled, or a door that is open.

    Task task;
    Task next; ///< What it goes back to afterwards.
    Travel travel;
    Swing swing;
    Handle provoker;
    HouseId lastAttacker = noHouse;
    HouseId hunted = noHouse;
    Pixel post; ///< Where a computer's guard belongs.
    Gain gain;
    int kills = 0;
    std::int64_t resources = 0;

    Handle carrier; ///< It is inside this one.
    Handle parent;  ///< What launched, spawned or is building it.
    std::vector<Handle> passengers;
    int launched = 0; ///< How many of its hangar, or of its larvae, are outside.
    std::vector<Job> jobs;
    int framesBuilt = 0;
    QVarLengthArray<std::int16_t, 2> records; ///< In the game's memory; a turret has its own.

    [[nodiscard]] Pixel at() const { return pixelOfExact(exact); }
    [[nodiscard]] bool isOnMap() const { return self && !carrier; }
    [[nodiscard]] bool isMoving() const { return travel.goal.has_value(); }
    [[nodiscard]] bool isHidden() const { return isCloaked || isBurrowed; }
};

} // namespace sortie::starcraft
