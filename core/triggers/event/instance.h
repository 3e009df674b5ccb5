#pragma once

#include "core/model/trigger.h"
#include "core/rules/vocabulary/word_facts.h"
#include "core/triggers/mission_state.h"

#include <array>
#include <optional>

namespace sortie {

/// A place among the schedule's instances. It is used again in a later frame.
using InstanceId = Id<struct InstanceTag>;

/// The slot's event happened and came to nothing: to the wrong house, without the other event, or
/// in the middle of a bend.
struct NearMiss {
    int frame = 0;
    HouseId house;
    TypeName type;
    Cell cell;
    bool onBend = false;
};

struct EventSlot {
    std::optional<Stamp> latched;
    int countsFrom = 0;           ///< The frame from which Elapsed Time runs.
    std::optional<Stamp> restart; ///< The firing or the change of a global that last reset it.
    std::optional<NearMiss> missed{};
};

/// One running copy of an event trigger. Cells, placed objects and lists share one, and each live
/// team has its own.
struct Instance {
    TriggerId trigger;
    const EventTrigger* body = nullptr;      ///< In the state's scenario.
    std::array<const WordFacts*, 2> facts{}; ///< Of its events, which every frame asks for.
    int serial = 0;                          ///< Older ones have lower numbers.
    Stamp created;
    std::optional<TeamId> team;
    std::array<EventSlot, 2> slot;
    int count = 0; ///< What a semi-persistent trigger counts down.
    std::optional<Cell> referenceCell;
    std::optional<Stamp> failed; ///< When its actions last all failed.
    bool alive = true;
    bool listed = false;   ///< It is checked in every frame.
    bool attached = false; ///< It has been on a cell or an object.
    bool hangs = false;    ///< The game would never get past it in the general pass.
    bool halted = false;   ///< It set off more work than a frame can do.
};

/// How a trigger's last instance went.
struct Fate {
    enum class Kind : std::uint8_t { Spent, Destroyed, TeamEnded };

    Kind kind = Kind::Spent;
    Stamp stamp;
};

} // namespace sortie
