#pragma once

#include "core/model/annotations.h"
#include "core/model/geometry.h"
#include "core/model/ids.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace sortie {

// The enumerators are in core/rules/vocabulary/. Each value is the code in the game's files, so a
// code that Sortie does not know is a value without a name.
enum class EventCondition : int;
enum class EventAction : int;
enum class TeamStep : int;
enum class ScanCondition : int;
enum class ScanAction : int;
enum class BriefingAction : int;
enum class RegionCondition : int;
enum class RegionAction : int;

/// Which condition, action or team step a clause is.
using Word = std::variant<EventCondition, EventAction, TeamStep, ScanCondition, ScanAction,
                          BriefingAction, RegionCondition, RegionAction>;

/// A count, a time, or one of a list of options: the parameter says which.
struct Number {
    std::int64_t value = 0;

    bool operator==(const Number&) const = default;
};

using Argument =
    std::variant<std::monostate, Number, Text, HouseId, TypeName, TeamId, TriggerId, WaypointId,
                 VariableId, RegionId, DialogueId, ObjectId, FloorId, Cell, Unresolved>;

/// One condition, action or team step, with an argument for each parameter of its vocabulary
/// entry. A word without an entry keeps its raw fields as Numbers.
struct Clause {
    Word word;
    std::vector<Argument> arguments{};
    bool enabled = true;
    Comments comments{};
    SpareBytes spare{};

    template <class Enum>
    [[nodiscard]] bool is(Enum value) const
    {
        return word == Word(value);
    }

    /// Null when that argument is missing, none or unresolved.
    template <class T>
    [[nodiscard]] const T* get(size_t position = 0) const
    {
        return position < arguments.size() ? std::get_if<T>(&arguments[position]) : nullptr;
    }

    [[nodiscard]] std::int64_t number(size_t position = 0) const
    {
        const auto* found = get<Number>(position);
        return found ? found->value : 0;
    }

    /// Whether they do the same, whatever their comments and spare bytes.
    [[nodiscard]] bool means(const Clause& other) const
    {
        return word == other.word && arguments == other.arguments && enabled == other.enabled;
    }

    bool operator==(const Clause&) const = default;
};

using Clauses = std::vector<Clause>;

} // namespace sortie
