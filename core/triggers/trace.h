#pragma once

#include "core/model/clause.h"
#include "core/triggers/mission_state.h"

#include <string_view>
#include <variant>
#include <vector>

namespace sortie {

namespace traced {

/// A trigger of any kind starts its actions. `player` runs a scan trigger's copy.
struct Fired {
    TriggerId trigger;
    HouseId player = noHouse;
    bool operator==(const Fired&) const = default;
};

/// An event trigger starts the action in a slot, from 0.
struct ActionRan {
    TriggerId trigger;
    int slot = 0;
    int code = 0;
    bool succeeded = true;
    bool operator==(const ActionRan&) const = default;
};

enum class Contact : std::uint8_t { Entered, Spied, Discovered, Attacked, Destroyed, Crossed };

/// Something happened to an object that mattered to a trigger.
struct Noticed {
    Contact contact = Contact::Entered;
    TriggerId trigger;
    HouseId house;
    TypeName type;
    Cell cell;
    bool operator==(const Noticed&) const = default;
};

struct VariableChanged {
    VariableId variable;
    std::int64_t value = 0;
    bool operator==(const VariableChanged&) const = default;
};

struct TimerChanged {
    int frames = 0;
    bool running = false;
    bool operator==(const TimerChanged&) const = default;
};

struct TeamCreated {
    TeamId team;
    Text name;
    bool operator==(const TeamCreated&) const = default;
};

struct StepBegan {
    TeamId team;
    int step = 0;
    bool operator==(const StepBegan&) const = default;
};

struct Spawned {
    HouseId house;
    TypeName type;
    Cell cell;
    bool operator==(const Spawned&) const = default;
};

/// A death that scan triggers count.
struct Died {
    HouseId house;
    TypeName type;
    bool operator==(const Died&) const = default;
};

struct Sweep {
    bool operator==(const Sweep&) const = default;
};

struct ResourceChanged {
    HouseId player;
    bool gas = false;
    std::int64_t value = 0;
    bool operator==(const ResourceChanged&) const = default;
};

/// A player of a game with scan triggers has a result.
struct Decided {
    HouseId player;
    Outcome outcome = Outcome::Won;
    bool operator==(const Decided&) const = default;
};

struct Shown {
    MessageKind kind = MessageKind::Text;
    QString text;
    QString written{}; ///< The designer's text, before variables were put in.
    bool operator==(const Shown&) const = default;
};

/// A step of a story or a dungeon. `key` is the word of its trace line, such as "battle".
struct Story {
    QByteArray key;
    QString text;
    ElementRef subject{};
    std::vector<std::pair<std::string_view, QString>> data{}; ///< For a game, such as the item.
    bool operator==(const Story&) const = default;
};

/// Something for the designer: a crash survived, a refused command, what is not simulated.
struct Remark {
    QString text;
    ElementRef subject{};
    bool operator==(const Remark&) const = default;
};

/// A command, as an input script writes it.
struct Commanded {
    QString line;
    bool operator==(const Commanded&) const = default;
};

struct Ended {
    Outcome outcome = Outcome::Won;
    bool operator==(const Ended&) const = default;
};

} // namespace traced

using Happening =
    std::variant<traced::Fired, traced::ActionRan, traced::Noticed, traced::VariableChanged,
                 traced::TimerChanged, traced::TeamCreated, traced::StepBegan, traced::Spawned,
                 traced::Died, traced::Sweep, traced::ResourceChanged, traced::Decided,
                 traced::Shown, traced::Story, traced::Remark, traced::Commanded, traced::Ended>;

struct TraceEvent {
    EventId id;
    int frame = 0;
    std::optional<EventId> cause; ///< Always an earlier event.
    Happening what;

    template <class Kind>
    [[nodiscard]] const Kind* as() const
    {
        return std::get_if<Kind>(&what);
    }

    bool operator==(const TraceEvent&) const = default;
};

/// Consecutive events of one run. It is no part of the state, so snapshots stay small.
using Trace = std::vector<TraceEvent>;

/// Null when the trace does not hold that event.
const TraceEvent* findEvent(const Trace& trace, EventId id);

/// The trigger, team or variable that an event is about.
ElementRef subjectOf(const TraceEvent& event);

} // namespace sortie
