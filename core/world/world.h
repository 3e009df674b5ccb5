#pragma once

#include "core/world/combat/battle.h"
#include "core/world/entity_store.h"
#include "core/world/ground.h"
#include "core/world/house.h"
#include "core/world/listener.h"
#include "core/world/random.h"

#include <list>
#include <map>
#include <memory>
#include <utility>

namespace sortie {

struct Tuning;

/// Something to draw for a while. It has no effect of its own.
struct Effect {
    enum class Kind : std::uint8_t { Hit, Explosion, Fire, Nuke, Tracer, Zap, Flare, Teleport };

    Kind kind = Kind::Hit;
    Point position;
    Point from; ///< Where a tracer or a zap starts.
    int radius = 0;
    int startsAt = 0;
    int endsAt = 0;

    bool operator==(const Effect&) const = default;
};

struct Occupants {
    EntityId firstUnit; ///< The rest follow by Motion::nextInCell.
    EntityId building;

    bool operator==(const Occupants&) const = default;
};

/// A square of cells, so that a search for targets can skip those without an enemy.
struct Sector {
    static constexpr int size = 8;

    EntityId first; ///< The rest follow by Motion::nextInSector.
    std::uint32_t houses = 0;

    bool operator==(const Sector&) const = default;
};

/// One running floor: a plain value, so a snapshot is a copy. Read it freely, and change it through
/// the functions of frame.h, actions.h, commands.h and objects.h.
struct World {
    std::shared_ptr<const Scenario> scenario;
    SharedRules rules;
    std::shared_ptr<const Tuning> tuning;

    int frame = 0;
    int firstFrame = 0;
    bool loading = false;
    bool unnoticed = false; ///< While it is set, a discovery sends no notice.
    HouseId player;
    Difficulty difficulty = Difficulty::Normal;
    Random random;

    Floor floor; ///< With its tiles as they are now.
    Ground ground;
    Grid<std::uint8_t>
        overlayLevels;        ///< The loads of ore in a cell, or the damage stage of a wall.
    Grid<bool> revealed;      ///< Use isRevealed().
    bool allRevealed = false; ///< Always so in a game without a shroud.
    int bridges = 0;

    EntityStore entities;
    std::vector<House> houses; ///< By id.
    std::list<LiveTeam> teams; ///< Oldest first, with those that ended in this frame.
    std::vector<Shot> shots;
    std::vector<Effect> effects;

    // The world's own books.
    Traffic traffic;
    Economy economy;
    Grid<Occupants> occupants;
    Grid<Sector> sectors;
    Battle battle;
    std::vector<PlannedBuilding> basePlan;
    std::map<TeamId, int> teamsMade;
    std::map<TeamId, int> reinforcementsMade;
    std::array<int, 5> population{}; ///< By ObjectKind.
    int lastTeamId = 0;
    int recruitsVersion = 0;
    bool presenceStale = true;
    bool hasGone = false;

    [[nodiscard]] bool has(Feature feature) const { return rules->has(feature); }

    /// Whether computer houses build, repair and defend by a skirmish's rules, and not a mission's.
    [[nodiscard]] bool isSkirmish() const
    {
        return has(Feature::Skirmish) && scenario->settings.isSkirmish();
    }

    [[nodiscard]] CellRect bounds() const { return floor.bounds; }
    [[nodiscard]] bool isRevealed(Cell cell) const { return allRevealed || revealed.at(cell); }

    [[nodiscard]] bool hasHouse(HouseId id) const
    {
        return static_cast<size_t>(id.value) < houses.size();
    }

    /// The house must exist, as that of an entity or a team does.
    [[nodiscard]] House& house(HouseId id) { return houses[id.value]; }
    [[nodiscard]] const House& house(HouseId id) const { return houses[id.value]; }

    bool operator==(const World&) const = default;
};

/// A world and whoever listens to it, for the length of a call.
struct Sim {
    World& world;
    Listener& listener;
};

} // namespace sortie
