#pragma once

#include "core/model/element.h"

#include <QHash>
#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace sortie {

/// The number of an event in the trace, from 0. It is the same whether or not a trace is kept.
using EventId = Id<struct EventTag>;

/// When something happened in play, and who did it.
struct Stamp {
    int frame = 0;
    ElementRef by{}; ///< A trigger or a team. None is a command or the world.
    std::optional<EventId> event{};
};

struct VariableState {
    std::int64_t value = 0;
    std::optional<Stamp> changed{};
};

/// The visible countdown of event triggers.
struct MissionTimer {
    int frames = 0;
    bool running = false;
    std::optional<Stamp> changed{};

    [[nodiscard]] bool isExpiring() const { return running && frames == 0; }
};

/// Sounds, speech, music and movies appear as captions.
enum class MessageKind : std::uint8_t { Text, Sound, Speech, Music, Movie };

struct ShownMessage {
    MessageKind kind = MessageKind::Text;
    QString text;
    int untilFrame = 0;
};

enum class Outcome : std::uint8_t { Won, Lost, Drawn };

struct Firings {
    int count = 0;
    int firstFrame = 0;
    Stamp last;
};

/// An action has centred the view.
struct ViewJump {
    Cell cell;
    int frame = 0;
};

/// Where the game would crash, hang or stall, and play goes on.
struct Crash {
    QString text;
    ElementRef subject{};
};

/// What all four schedules share. Change it through TriggerContext, which keeps the trace.
struct MissionState {
    QList<VariableState> variables; ///< Globals, switches and named variables, by id.
    MissionTimer timer;
    QList<ShownMessage> messages; ///< On screen now, oldest first.
    std::optional<Outcome> outcome;
    Stamp decided; ///< What brought the outcome about.
    QHash<TriggerId, Firings> firings;
    QList<QString> remarks;  ///< What play did not simulate, or survived; each once.
    QList<Crash> crashes;    ///< Each once. They are among the remarks too.
    QList<int> toldMessages; ///< With Feature::StockMessagesOnly, those that will not show again.
    std::optional<ViewJump> viewJump; ///< The latest.
    int eventCount = 0;

    [[nodiscard]] VariableState variable(VariableId id) const { return variables.value(id.value); }
    [[nodiscard]] std::int64_t value(VariableId id) const { return variable(id).value; }
    [[nodiscard]] Firings firingsOf(TriggerId id) const { return firings.value(id); }

    VariableState& editVariable(VariableId id)
    {
        if (id.value >= variables.size())
            variables.resize(id.value + 1);
        return variables[id.value];
    }
};

} // namespace sortie
