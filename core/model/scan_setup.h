#pragma once

#include "core/model/clause.h"

#include <QList>
#include <QMap>

#include <array>
#include <cstdint>
#include <optional>

namespace sortie {

/// Ties a Nydus Canal to its exit, or an add-on to its building.
struct UnitLink {
    int kind = 0;
    std::uint32_t serial = 0;
    std::uint32_t otherSerial = 0;

    bool operator==(const UnitLink&) const = default;
};

/// What a placed unit can have beyond its type, owner, position and health.
struct UnitDetails {
    std::optional<int> shields; ///< Per cent. What is unset takes the game's default.
    std::optional<int> energy;  ///< Per cent.
    std::optional<std::int64_t> resources;
    std::optional<int> hangar;
    bool cloaked = false;
    bool burrowed = false;
    bool lifted = false;
    bool hallucinated = false;
    bool invincible = false;
    std::optional<UnitLink> link;
    SpareBytes spare{};

    bool operator==(const UnitDetails&) const = default;
};

/// What Create Unit with Properties gives to a new unit.
struct PropertySlot {
    std::optional<int> hitPoints; ///< Per cent.
    UnitDetails details;

    bool operator==(const PropertySlot&) const = default;
};

// Both are numbered as in the game. A flawed file can hold other values.
enum class SlotController : std::uint8_t {
    Inactive,
    ComputerInGame,
    HumanInGame,
    Rescuable,
    Unused,
    Computer,
    Human,
    Neutral,
    Closed,
};
enum class Race : std::uint8_t {
    Zerg,
    Terran,
    Protoss,
    Independent,
    Neutral,
    UserSelected,
    Random,
    Inactive,
};

/// Players 1 to 8 run triggers; 9 to 12 only own units.
inline constexpr int triggerPlayerCount = 8;
inline constexpr int playerSlotCount = 12;
inline constexpr int forceCount = 4;

struct PlayerSlot {
    SlotController controller = SlotController::Inactive;
    Race race = Race::Inactive;
    int force = 0;             ///< From 0. Only Players 1 to 8 have one.
    std::optional<int> colour; ///< Whose colour it takes, from 0; unset is its own.

    bool operator==(const PlayerSlot&) const = default;
};

struct Force {
    Text name;
    bool randomStart = false;
    bool allied = false;
    bool alliedVictory = false;
    bool sharedVision = false;

    bool operator==(const Force&) const = default;
};

/// What scan triggers work with, beside the map.
struct ScanSetup {
    /// Of the map, which sets how many locations it has: 59 and 63 have 64, and the later ones 255.
    int version = 205;
    std::array<PlayerSlot, playerSlotCount> players{};
    std::array<Force, forceCount> forces{};
    QMap<int, PropertySlot> propertySlots; ///< By number, from 1.
    Comments triggerComments;              ///< Above and below all the triggers in their text.

    bool operator==(const ScanSetup&) const = default;
};

} // namespace sortie
