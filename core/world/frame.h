#pragma once

#include "core/world/world.h"

namespace sortie {

/// A survivor that one mission hands to a later one.
struct CarriedObject {
    TypeName type;
    HouseId house;
    Cell cell;
    int health = 1; ///< Hit points.

    bool operator==(const CarriedObject&) const = default;
};

struct WorldOptions {
    std::optional<FloorId> floor{}; ///< The first unless told.
    std::uint64_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    int firstFrame = 0;
    std::optional<HouseId> player{};  ///< In place of the scenario's.
    int players = 2;                  ///< On a multiplayer map; the first is the human.
    std::vector<WaypointId> starts{}; ///< Player by player. The game chooses for the rest.
    std::vector<HouseId> countries{};
    bool crates = false;                    ///< Random ones, on a multiplayer map.
    int previousCash = 0;                   ///< The scenario's share and cap are applied to it.
    std::vector<CarriedObject> inherited{}; ///< Placed whatever the scenario's settings say.
    bool placeObjects = true;               ///< Off for a game that creates them by its own rules.
    bool computers = false;                 ///< No house is a human's.
};

/// Places everything as the game does on loading, which sends no notice. Each placed entity has
/// its ObjectId as its origin.
World loadWorld(const Scenario& scenario, SharedRules rules, const WorldOptions& options = {});

std::vector<CarriedObject> survivorsOf(const World& world);

// The steps of a frame, in the game's order.

void stepTeams(Sim sim);
void stepObjects(Sim sim);
void stepPresence(Sim sim);
void stepEconomy(Sim sim);

/// Automatic teams, low power and special weapons: what comes before a house's triggers.
void beginHouseTurn(Sim sim, HouseId house);

/// Production choices, and the player's look round on the first frame.
void endHouseTurn(Sim sim, HouseId house);

/// Whether the player has outlasted all others in a multiplayer game. None while that is open.
/// A game of computers goes on until one side is left.
std::optional<bool> hasPlayerWonSkirmish(const World& world);

/// Removes what is gone and raises the frame number. References to entities and teams end here.
void endFrame(Sim sim);

} // namespace sortie
