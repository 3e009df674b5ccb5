#pragma once

#include "core/model/scenario.h"
#include "core/world/commands.h"

#include <memory>

namespace sortie {

class PlayState;
class TriggerContext;
struct PlayOptions;

/// What a player or a trigger tells one unit.
struct UnitOrder {
    enum class Kind : std::uint8_t {
        Move,
        AttackMove,
        Patrol,
        Attack,
        Enter,
        Deploy,
        Stop,
        Hold,
        Train,
        Construct,
        Research,
    };

    Kind kind = Kind::Stop;
    Point place{}; ///< To construct, the top-left of the plot.
    EntityId target{};
    const ObjectType* type = nullptr;
    QString subject{}; ///< What to research.
};

/// What the player does at the keys and the mouse, and what the screen shows.
namespace at_desk {

struct Key {
    QString name;
    bool isDown = true;
};

struct Mouse {
    Point place;
};

struct Selection {
    std::vector<EntityId> units;
};

struct Message {
    Text text;
};

} // namespace at_desk

using DeskInput = std::variant<at_desk::Key, at_desk::Mouse, at_desk::Selection, at_desk::Message>;

/// How triggers count a unit.
enum class UnitStatus : std::uint8_t { Finished, Unfinished, Illusion };

/// A game's own rules of moving and fighting, in place of the world's. It is part of the state: a
/// value that is copied with it. The world's entities show its units.
class Simulation {
public:
    Simulation() = default;
    Simulation(const Simulation&) = default;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    [[nodiscard]] virtual std::unique_ptr<Simulation> copy() const = 0;
    virtual void step(TriggerContext& context) = 0;

    /// Takes note that something else has created, moved, given, hurt or removed that entity.
    virtual void follow(TriggerContext& context, const Entity& entity) = 0;

    /// Sets what is given, and leaves the rest.
    virtual void change(TriggerContext& context, const Entity& unit, const PropertySlot& to) = 0;
    virtual void setEnabled(const Entity& unit, bool enabled) = 0;
    virtual Result<void> order(TriggerContext& context, const Entity& unit,
                               const UnitOrder& order) = 0;

    virtual Result<void> attend(TriggerContext& context, const DeskInput& input) = 0;

    /// `units` are all those in the script's location, and `place` is its middle.
    virtual void runScript(TriggerContext& context, const QByteArray& script, HouseId player,
                           const std::vector<Entity*>& units, std::optional<Point> place) = 0;

    /// Four bytes of the game's memory. None where that is not simulated, and writing does nothing.
    [[nodiscard]] virtual std::optional<std::uint32_t> read(const PlayState& state,
                                                            std::uint32_t address) const = 0;
    virtual void write(TriggerContext& context, std::uint32_t address, std::uint32_t value) = 0;

    [[nodiscard]] virtual bool hasRoomFor(const ObjectType& type) const = 0;

    /// Where the game would put it. The mover, if there is one, is not in its own way.
    [[nodiscard]] virtual std::optional<Point> placeFor(const ObjectType& type, Point wanted,
                                                        EntityId mover) const = 0;
    [[nodiscard]] virtual int pointsFor(const ObjectType& destroyed) const = 0;
    [[nodiscard]] virtual int heightAt(Point place) const = 0;
    [[nodiscard]] virtual UnitStatus statusOfUnit(const Entity& unit) const = 0;
    [[nodiscard]] virtual UnitDetails detailsOf(const Entity& unit) const = 0;
    [[nodiscard]] virtual bool isEnabled(const Entity& unit) const = 0;
    [[nodiscard]] virtual bool isArmed(const Entity& unit) const = 0;
    [[nodiscard]] virtual Intent intentAt(const Entity& unit, const Entity* clicked) const = 0;
};

using SimulationMaker = std::unique_ptr<Simulation> (*)(const Scenario&, const PlayOptions&);

/// For that built-in ruleset and those that extend it.
void addSimulation(const QString& ruleset, SimulationMaker make);

/// Null for a game that plays by the world's rules.
std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, const PlayOptions& options);

// These answer for either kind of game.

Intent intentAt(const PlayState& state, const Entity& unit, Cell cell, const Entity* clicked);
bool isArmed(const PlayState& state, const Entity& unit);

/// Null where there is no room.
Entity* spawnNear(TriggerContext& context, const ObjectType& type, HouseId house, Cell cell);

} // namespace sortie
