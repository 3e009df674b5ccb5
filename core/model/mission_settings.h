#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"

#include <array>
#include <optional>
#include <vector>

namespace sortie {

/// A non-negative number with 16 fraction bits, as the game keeps it.
struct Fraction {
    static constexpr std::int64_t one = 1 << 16;

    std::int64_t raw = 0;

    /// That share of `amount`, rounded to nearest.
    [[nodiscard]] constexpr int of(std::int64_t amount) const
    {
        return static_cast<int>((raw * amount + one / 2) >> 16);
    }

    auto operator<=>(const Fraction&) const = default;
};

/// Players of a multiplayer map start on the first so many waypoints.
inline constexpr int startWaypointCount = 8;

/// How a mission starts, ends and leads to the next. Movies and the theme go by name; empty is
/// none.
struct MissionSettings {
    HouseId player{1};
    Text introMovie;
    Text briefingMovie;
    Text actionMovie;
    std::array<Text, 4> winMovies;
    Text loseMovie;
    Text theme;
    Fraction carryOverMoney;
    int carryOverCap = 0; ///< -1 is no limit, and 0 allows nothing.
    bool toCarryOver = false;
    std::optional<bool> toInherit; ///< When unset, the game keeps the previous mission's value.
    bool timerInherit = false;
    bool civEvac = false;
    bool endOfGame = false;
    bool noSpyPlane = false;
    bool skipScore = false;
    bool oneTimeOnly = false;
    bool skipMapSelect = false;
    bool official = false;
    bool fillSilos = false;
    bool truckCrate = false;
    bool aftermath = false;   ///< Whether Aftermath's rules are loaded.
    bool multiplayer = false; ///< Whether it plays from start positions.
    int number = 1;           ///< The game takes it from the file name; the default tech level.
    Text author;

    // Only some targets have these.
    bool coop = false;             ///< A multiplayer map on which triggers decide, as in a mission.
    std::optional<int> maxPlayers; ///< In the lobby; unset is one for each start.
    std::array<Text, startWaypointCount>
        startTeams;                 ///< Players whose starts have one letter are allies.
    Text nextMission;               ///< The name of its file.
    std::array<Text, 3> mapChoices; ///< Those that the map screen offers in its place.

    [[nodiscard]] bool isCoop() const { return multiplayer && coop; }
    [[nodiscard]] bool isSkirmish() const { return multiplayer && !coop; }
    bool operator==(const MissionSettings&) const = default;
};

enum class Edge : std::uint8_t { North, East, South, West, Air };

/// What the scenario says of one house. What is unset takes the game's default.
struct HouseSettings {
    HouseId id;
    Text name;       ///< In the designer's own game, replaces the ruleset's name.
    int credits = 0; ///< Plain credits; Red Alert stores hundreds.
    Edge edge = Edge::North;
    std::optional<int> techLevel;
    int iq = 0;
    bool playerControl = false;
    std::optional<int> maxVehicles;
    std::optional<int> maxInfantry;
    std::optional<int> maxBuildings;
    std::optional<int> maxShips;
    std::vector<HouseId> allies; ///< Whom it will not attack, in ascending order.

    // Only some targets have these. A colour is a position in Rules::houseColours.
    std::optional<int> colour;
    std::optional<HouseId> country; ///< Whose types it builds.
    bool sparesNeutrals = true;
    std::optional<int> unitColour;
    bool fallsToOneEngineer = false;
    bool buildingsHaveCrews = true;

    bool operator==(const HouseSettings&) const = default;
};

struct PlannedBuilding {
    TypeName type;
    Cell cell;

    bool operator==(const PlannedBuilding&) const = default;
};

/// What one computer house builds and rebuilds, most urgent first.
struct BasePlan {
    std::optional<HouseId> house;
    std::vector<PlannedBuilding> buildings;

    bool operator==(const BasePlan&) const = default;
};

/// A text of the designer's own for the message with that number.
struct Message {
    Id<struct MessageTag> id;
    Text text;

    bool operator==(const Message&) const = default;
};

using MessageId = decltype(Message::id);

} // namespace sortie
