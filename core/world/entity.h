#pragma once

#include "core/model/placed_object.h"
#include "core/rules/object_type.h"
#include "core/world/combat/combat_state.h"
#include "core/world/houses/economy.h"
#include "core/world/units/motion.h"

#include <optional>
#include <variant>
#include <vector>

namespace sortie {

/// Member number `member` of reinforcement number `team` of a type. Both count from 0.
struct TeamOrigin {
    TeamId type;
    int team = 0;
    int member = 0;

    bool operator==(const TeamOrigin&) const = default;
};

/// Object number `ordinal`, from 0, of those of one type that a house gained in any other way.
struct HouseOrigin {
    HouseId house;
    TypeName type;
    int ordinal = 0;

    bool operator==(const HouseOrigin&) const = default;
};

/// How recorded commands name an entity, so that they still apply after an edit.
using Origin = std::variant<ObjectId, TeamOrigin, HouseOrigin>;

enum class Life : std::uint8_t {
    Alive,
    Dying, ///< Collapsing or falling, and still present.
    Gone,  ///< Removed at the end of the frame.
};

/// What to attack or enter: an entity, a place, or nothing.
struct Target {
    EntityId entity{};
    std::optional<Cell> cell{};

    explicit operator bool() const { return entity != noEntity || cell; }
    bool operator==(const Target&) const = default;
};

/// The progress of an order.
struct Mind {
    int wakeAt = 0; ///< It needs no update before that frame.
    int thinkAt = 0;
    int reloadAt = 0;
    int phase = 0;
    int fear = 0;
    int cloakAt = 0;    ///< It stays in sight until then.
    int pauseUntil = 0; ///< A soldier's pose cannot be broken off before that frame.
    int blastAt = 0;    ///< When planted explosives go off; 0 is never.
    int alarmAt = 0;    ///< Its attacks call out no defenders before that frame.
    EntityId saboteur;
    EntityId partner; ///< What it docks with or boards.
    std::optional<Cell> post;
    bool joinedUp = false;
    bool leavesNoCrew = false;

    bool operator==(const Mind&) const = default;
};

/// A unit or a building of a running world. Trees and craters stay in the scenario.
struct Entity {
    static constexpr int flightLevel = 256;
    static constexpr int fullCloak = 38;

    EntityId id;
    const ObjectType* type = nullptr; ///< In the world's rules; never null.
    HouseId house;
    Life life = Life::Alive;
    bool onMap = false; ///< Not so for a passenger.
    Mind mind;
    Point position; ///< As PlacedObject::position.
    Point previous; ///< A frame ago, for smooth drawing.
    int altitude = 0;
    int sinking = 0; ///< What it loses of that in a frame, under a parachute.
    Facing facing;
    Facing turret;
    Order order = Order::Guard;
    int health = 1; ///< Hit points, up to the type's strength.
    int cloak = 0;  ///< How far it has faded, up to fullCloak.
    Veil veil = Veil::Shown;
    int ammo = -1;
    int oreLoads = 0;
    int oreValue = 0;
    Target target;
    Motion motion;
    Work work;
    Gunnery gunnery;
    Posture posture;
    Boarding boarding;
    Flight flight;
    Shift shift;
    Upgrades upgrades;
    std::uint32_t spiedBy = 0; ///< A bit for each house.
    LiveTeamId team;
    EntityId carrier;
    std::vector<EntityId> cargo;

    int firedAt = -1000;
    int diedAt = 0;
    int goneAt = 0;
    int readyAt = 0; ///< A building rises until that frame.
    int shieldedUntil = 0;
    bool invincible = false;
    bool discovered = false;
    bool hasBeenInside = false;
    bool loaner = false;
    bool prone = false;
    bool repairing = false;
    bool sellable = false;
    bool rebuild = false;
    bool technician = false; ///< A civilian who came out of a building.
    Origin origin;

    [[nodiscard]] ObjectKind kind() const { return type->kind; }
    [[nodiscard]] bool is(ObjectKind wanted) const { return type->kind == wanted; }
    [[nodiscard]] bool has(Trait trait) const { return type->has(trait); }
    [[nodiscard]] bool isAlive() const { return life == Life::Alive; }
    [[nodiscard]] bool isActive() const { return life == Life::Alive && onMap; }
    [[nodiscard]] bool isShown() const { return life != Life::Gone && onMap; }
    [[nodiscard]] bool canCloak() const { return has(Trait::Cloakable) || upgrades.cloak; }
    [[nodiscard]] bool isCloaked() const { return veil == Veil::Hidden; }
    [[nodiscard]] bool isMoving() const { return motion.destination || motion.stepEnd; }

    /// For a building, the top-left of its box.
    [[nodiscard]] Cell cell() const { return cellOf(position); }

    [[nodiscard]] Point centre() const
    {
        return position.moved((type->width - 1) * cellSpan / 2, (type->height - 1) * cellSpan / 2);
    }

    bool operator==(const Entity&) const = default;
};

/// The stage of its order, as that order's own enumeration. Every order begins at the first.
template <class Stage>
Stage stageOf(const Entity& unit)
{
    return static_cast<Stage>(unit.mind.phase);
}

template <class Stage>
void enterStage(Entity& unit, Stage stage)
{
    unit.mind.phase = static_cast<int>(stage);
}

} // namespace sortie
