#pragma once

// What reading and writing must agree on: the names and numbers of the file.

#include "core/model/orders.h"
#include "core/rules/starts.h"

#include <array>

namespace sortie::red_alert {

inline constexpr int gridSize = 128;
inline constexpr int gridCells = gridSize * gridSize;
inline constexpr CellRect gridRect{0, 0, gridSize, gridSize};
inline constexpr int currentIniFormat = 3;
/// Before this one, actions name their teams and triggers, and the overlay is text.
inline constexpr int firstModernFormat = 2;
inline constexpr int lastWaypoint = 100;
inline constexpr int creditsPerUnit = 100;
inline constexpr std::uint8_t noOverlayByte = 0xFF;
/// The game keeps this much of a trigger's or a team's name.
inline constexpr qsizetype maxNameBytes = 23;

inline constexpr QByteArrayView noMovie = "<none>";
inline constexpr QByteArrayView noTheme = "No theme";
inline constexpr QByteArrayView noTrigger = "None";

// Scenario::kept holds lines that must not reach the game under these prefixes to their section.
inline constexpr QByteArrayView repeatedPrefix = "Repeated ";
inline constexpr QByteArrayView damagedPrefix = "Damaged ";

constexpr Cell cellNumbered(int number)
{
    return {number & (gridSize - 1), number >> 7};
}

constexpr int numberOfCell(Cell cell)
{
    return cell.y * gridSize + cell.x;
}

constexpr bool isCellNumber(int number)
{
    return number >= 0 && number < gridCells;
}

/// The key of a building in the base plan.
QByteArray planKey(int position);

bool isRedAlertWord(const Word& word);

inline constexpr std::array<const char*, 5> edgeNames{"North", "East", "South", "West", "Air"};

template <class Owner, class Value>
struct KeyOf {
    const char* key;
    Value Owner::*member;
};

inline constexpr std::array<KeyOf<MissionSettings, Text>, 4> movieKeys{{
    {"Intro", &MissionSettings::introMovie},
    {"Brief", &MissionSettings::briefingMovie},
    {"Lose", &MissionSettings::loseMovie},
    {"Action", &MissionSettings::actionMovie},
}};
inline constexpr std::array<const char*, 4> winMovieKeys{"Win", "Win2", "Win3", "Win4"};

inline constexpr std::array<KeyOf<MissionSettings, bool>, 11> flagKeys{{
    {"ToCarryOver", &MissionSettings::toCarryOver},
    {"TimerInherit", &MissionSettings::timerInherit},
    {"CivEvac", &MissionSettings::civEvac},
    {"EndOfGame", &MissionSettings::endOfGame},
    {"NoSpyPlane", &MissionSettings::noSpyPlane},
    {"SkipScore", &MissionSettings::skipScore},
    {"OneTimeOnly", &MissionSettings::oneTimeOnly},
    {"SkipMapSelect", &MissionSettings::skipMapSelect},
    {"Official", &MissionSettings::official},
    {"FillSilos", &MissionSettings::fillSilos},
    {"TruckCrate", &MissionSettings::truckCrate},
}};

inline constexpr std::array<KeyOf<HouseSettings, std::optional<int>>, 5> houseNumberKeys{{
    {"TechLevel", &HouseSettings::techLevel},
    {"MaxUnit", &HouseSettings::maxVehicles},
    {"MaxInfantry", &HouseSettings::maxInfantry},
    {"MaxBuilding", &HouseSettings::maxBuildings},
    {"MaxVessel", &HouseSettings::maxShips},
}};

/// From the lowest bit up.
inline constexpr std::array<bool Team::*, 5> teamFlagBits{
    &Team::avoidsThreats, &Team::suicide, &Team::autocreate, &Team::prebuild, &Team::reinforceable};

struct ObjectSection {
    const char* name;
    ObjectKind kind;

    [[nodiscard]] constexpr bool holdsScenery() const { return kind > ObjectKind::Building; }
};

/// In the order in which the game loads them.
inline constexpr std::array<ObjectSection, 7> objectSections{{
    {"TERRAIN", ObjectKind::Terrain},
    {"UNITS", ObjectKind::Vehicle},
    {"AIRCRAFT", ObjectKind::Aircraft},
    {"SHIPS", ObjectKind::Ship},
    {"INFANTRY", ObjectKind::Infantry},
    {"STRUCTURES", ObjectKind::Building},
    {"SMUDGE", ObjectKind::Smudge},
}};

/// What the game makes of a file's name.
struct NameFacts {
    int number = 1;
    bool multiplayer = false;
};

/// Fans also give solo missions the name of a multiplayer map, but only those have a player.
bool isMultiplayerName(const QString& fileName, bool hasSoloPlayer);

/// Some targets have keys that overrule the name.
NameFacts factsOfName(const QString& fileName, const Scenario& scenario);

/// Whether the player's house is a country, with objects on the map.
bool hasSoloPlayer(const Scenario& scenario);

/// Whether a file that does not say otherwise plays with Aftermath's rules: it is a multiplayer
/// map, uses that expansion's types, or is numbered, marked and signed as the expansion's own
/// missions are.
bool impliesAftermath(const Scenario& scenario, const Rules& rules, NameFacts facts,
                      bool hasDigest);

} // namespace sortie::red_alert
