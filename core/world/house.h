#pragma once

#include "core/model/difficulty.h"
#include "core/world/entity.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace sortie {

/// Numbered as in Red Alert.
enum class Special : std::uint8_t {
    Sonar,
    Nuke,
    Chronosphere,
    ParaBomb,
    Paratroopers,
    SpyPlane,
    IronCurtain,
    Gps,
};
inline constexpr int specialCount = 8;

struct SpecialWeapon {
    bool held = false;
    bool oneTime = false;
    int charge = 0; ///< Frames so far.
    int fullCharge = 0;

    [[nodiscard]] bool isReady() const { return held && charge >= fullCharge; }
    bool operator==(const SpecialWeapon&) const = default;
};

/// What the house events see. It is made anew once a frame, and in between it only grows.
struct Presence {
    std::uint32_t buildings = 0; ///< A bit for each building code from 0 to 31.
    bool vehicles = false;
    bool infantry = false;
    bool ships = false;
    bool aircraft = false;
    bool factories = false; ///< Whether it owns one that the No Factories event counts.

    bool operator==(const Presence&) const = default;
};

/// One thing being built. The sidebar builds one of each kind at a time.
struct Production {
    static constexpr int stages = 54;

    const ObjectType* type = nullptr;
    EntityId factory; ///< None for what the sidebar has ordered.
    int stage = 0;
    int nextAt = 0;
    int stageFrames = 1;
    int paid = 0;
    bool onHold = false;

    [[nodiscard]] bool isReady() const { return stage >= stages; }
    bool operator==(const Production&) const = default;
};

/// The factors of a house's country and difficulty.
struct Handicap {
    Fraction firepower{Fraction::one};
    Fraction groundSpeed{Fraction::one};
    Fraction airSpeed{Fraction::one};
    Fraction armour{Fraction::one};
    Fraction reload{Fraction::one};
    Fraction cost{Fraction::one};
    Fraction buildTime{Fraction::one};
    bool buildsSlowly = false;
    Fraction repairDelay; ///< In minutes.

    bool operator==(const Handicap&) const = default;
};

/// What a house's wishes depend on, beside its money.
struct Circumstances {
    std::array<int, 5> population{};
    int recruitsVersion = 0;
    int lastTeamId = 0;
    int powerOutput = 0;
    int powerDrain = 0;

    bool operator==(const Circumstances&) const = default;
};

/// The countdowns and choices of a house's own turn.
struct Agenda {
    int teamAt = 0;
    int autocreateAt = 0;
    int powerDamageAt = 0;
    int warningAt = 1;
    int reviewAt = 0;
    int attackAt = 0;
    int attackedAt = 0; ///< When one of its buildings was last hit.
    int repairAt = 0;
    std::optional<Circumstances> wishedUnder; ///< None makes it wish again.
    int creditsSeen = 0;
    std::optional<HouseId> enemy;
    Cell nukeTarget;
    bool specialsStale = true;

    bool operator==(const Agenda&) const = default;
};

/// A line of a team type whose members the house builds in advance.
struct Prebuilt {
    const ObjectType* type = nullptr;
    int count = 0;
    bool onceAlerted = false;

    bool operator==(const Prebuilt&) const = default;
};

/// How many objects of a kind a house builds, unless the scenario says.
inline constexpr int usualLimit = 83;
inline constexpr int usualShipLimit = 16;

/// One side of a running world: its money, its production and what it has in mind.
struct House {
    static constexpr int limit = 32;

    HouseId id;
    std::uint32_t allies = 0; ///< A bit for each house that it will not attack.
    bool human = false;
    bool playerControl = false; ///< The player may command it.
    Edge edge = Edge::North;
    int techLevel = 1;
    int iq = 0;
    HouseId actsLike; ///< Whose types it builds.
    Handicap handicap;
    bool isAbsent = false; ///< The seat of a co-op game that no player has taken.
    Colour colour;
    std::optional<Colour> unitColour;

    int cash = 0;
    int ore = 0; ///< Stored, in credits.
    int storage = 0;
    int powerOutput = 0;
    int powerDrain = 0;

    Presence presence;
    std::array<int, 5> owned{}; ///< By ObjectKind, passengers included.
    std::array<int, 5> limits{};
    int buildingsLost = 0;
    int unitsLost = 0;
    int buildingsDestroyed = 0;
    int unitsDestroyed = 0;
    int harvested = 0;
    std::array<std::optional<int>, 5> lastBuilt; ///< The type's code, by ObjectKind.
    bool discovered = false;
    bool thieved = false;
    bool civilianEvacuated = false;
    bool sharesSight = false; ///< With the player, who has spied on its radar or taken control.

    bool producing = false;
    bool alerted = false;
    bool buildsBase = false;
    bool sellingUp = false;
    bool outOfOre = false;       ///< For good, once a harvester has found none.
    std::uint32_t everOwned = 0; ///< As Presence::buildings.
    std::vector<Production> production;
    std::vector<const ObjectType*> sidebar; ///< What it has been offered and can still build.
    std::vector<Prebuilt> prebuilt;
    std::array<const ObjectType*, 5> wishes{}; ///< By ObjectKind.
    std::array<SpecialWeapon, specialCount> specials{};
    std::map<TypeIndex, int> gained; ///< Numbers the next HouseOrigin.
    Point baseCentre;
    int baseRadius = 0;
    Agenda agenda;

    [[nodiscard]] int credits() const { return cash + ore; }
    [[nodiscard]] bool hasLowPower() const { return powerOutput < powerDrain; }

    [[nodiscard]] bool isAlliedTo(HouseId other) const
    {
        return other.value >= 0 && other.value < limit && (allies >> other.value & 1U) != 0;
    }

    [[nodiscard]] const ObjectType* wishFor(ObjectKind kind) const
    {
        return wishes.at(static_cast<size_t>(kind));
    }

    [[nodiscard]] std::optional<int> lastBuiltOf(ObjectKind kind) const
    {
        return lastBuilt.at(static_cast<size_t>(kind));
    }

    bool operator==(const House&) const = default;
};

} // namespace sortie
