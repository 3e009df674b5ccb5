#pragma once

#include "core/model/clause.h"
#include "core/model/definitions.h"
#include "core/model/difficulty.h"
#include "core/model/properties.h"

#include <array>
#include <optional>
#include <variant>

namespace sortie {

// Numbered as in Red Alert. A flawed file can hold other values.
enum class Persistence : int { Volatile, SemiPersistent, Persistent };
enum class EventMode : int { FirstOnly, And, Or, Linked };

enum class ObjectiveKind : std::uint8_t { Destroy, Capture, Protect, Reach, Escort, Survive };

/// Makes an event trigger a task for the player. The trigger's events say when the task appears,
/// its tags what it is about, and its actions what follows success.
struct Objective {
    ObjectiveKind kind = ObjectiveKind::Destroy;
    bool required = true;
    Text text{};
    HouseId house = noHouse; ///< That is to be destroyed in place of the tags, or escorted.
    std::int64_t time = 0;   ///< To survive or protect for, in the unit of Elapsed Time.
    Clauses failure{};

    bool operator==(const Objective&) const = default;
};

/// A trigger's times on the other difficulties, in percent.
struct TimeScale {
    int easy = 100;
    int hard = 100;

    bool operator==(const TimeScale&) const = default;
};

/// Fired by notices and polled each frame. Slots that a mode switches off keep their clauses, as in
/// the game.
struct EventTrigger {
    HouseId owner;
    Persistence persistence = Persistence::Volatile;
    EventMode mode = EventMode::FirstOnly;
    bool bothActions = false;
    std::array<Clause, 2> events{Clause{EventCondition{}}, Clause{EventCondition{}}};
    std::array<Clause, 2> actions{Clause{EventAction{}}, Clause{EventAction{}}};
    FloorId floor;
    std::vector<Cell> cells; ///< The last is the reference cell. A cell has one trigger at most.

    // With Feature::Design.
    Clauses moreEvents{};
    Clauses moreActions{};
    std::optional<Objective> objective{};
    TimeScale times{};

    /// Those that count, in order.
    [[nodiscard]] Clauses allEvents() const;
    [[nodiscard]] Clauses allActions() const;
    void setEvents(const Clauses& all);
    void setActions(const Clauses& all);

    [[nodiscard]] int eventsInUse() const { return mode == EventMode::FirstOnly ? 1 : 2; }
    [[nodiscard]] int actionsInUse() const
    {
        return bothActions || mode == EventMode::Linked || !moreActions.empty() ? 2 : 1;
    }
    bool operator==(const EventTrigger&) const = default;
};

/// Looked at in sweeps, player by player.
struct ScanTrigger {
    std::vector<HouseId> owners; ///< The marked players and groups, in ascending order.
    Clauses conditions;
    Clauses actions;
    std::uint32_t flags = 0; ///< As in the record, less "disabled", which is Trigger::enabled.
    Comments comments{};
    SpareBytes spare{};

    bool operator==(const ScanTrigger&) const = default;
};

enum class TriggerKind : std::uint8_t { Event, Scan, Region, Tile };

struct Trigger {
    TriggerId id;
    Text name;
    std::variant<EventTrigger, ScanTrigger, RegionTrigger, TileTriggerData> body;
    bool enabled = true;
    Text folder;
    Text note;
    std::optional<Colour> colour;
    Difficulties absentOn{};

    [[nodiscard]] TriggerKind kind() const { return static_cast<TriggerKind>(body.index()); }

    template <class Body>
    [[nodiscard]] const Body* as() const
    {
        return std::get_if<Body>(&body);
    }

    /// Null for any other trigger.
    [[nodiscard]] const Objective* objective() const
    {
        const auto* event = as<EventTrigger>();
        return event && event->objective ? &*event->objective : nullptr;
    }

    bool operator==(const Trigger&) const = default;
};

/// A name and a first value for a global or switch, or a variable of the designer's own game.
struct Variable {
    VariableId id;
    Text name;
    std::int64_t initial = 0;

    bool operator==(const Variable&) const = default;
};

} // namespace sortie
