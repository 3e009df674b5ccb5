#pragma once

#include "core/model/text.h"

#include <QHashFunctions>
#include <QString>

#include <compare>
#include <variant>

namespace sortie {

/// A number that identifies one kind of thing and cannot be mixed up with another kind.
template <class Tag>
struct Id {
    int value = 0;

    auto operator<=>(const Id&) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using TriggerId = Id<struct TriggerTag>;
using TeamId = Id<struct TeamTag>;
using ObjectId = Id<struct ObjectTag>;
using FloorId = Id<struct FloorTag>;
using LayerId = Id<struct LayerTag>;
using DialogueId = Id<struct DialogueTag>;

// The games never renumber these, so the id is the game's own number.
using HouseId = Id<struct HouseTag>; ///< Also a StarCraft player or group, from 0.
using WaypointId = Id<struct WaypointTag>;
using VariableId = Id<struct VariableTag>; ///< A global, a switch (from 0) or a named variable.
using RegionId = Id<struct RegionTag>;     ///< Also a StarCraft location, from 1.

/// The number of a layer, an object or a sheet in the file of another editor. 0 is none.
using ExternalId = Id<struct ExternalTag>;

inline constexpr HouseId noHouse{-1};

/// The key of an object type in the rules, such as "2TNK", in the rules' own spelling.
struct TypeName {
    QString key;

    bool operator==(const TypeName&) const = default;
    bool operator<(const TypeName& other) const { return key < other.key; }
    friend size_t qHash(const TypeName& name, size_t seed = 0) { return ::qHash(name.key, seed); }
};

/// What a flawed file held where a reference belongs: a name or an index that leads nowhere.
struct Unresolved {
    Text text;

    bool operator==(const Unresolved&) const = default;
};

/// None, an id, or the unresolved text of a flawed file.
template <class IdType>
using Ref = std::variant<std::monostate, IdType, Unresolved>;

template <class IdType>
bool refersTo(const Ref<IdType>& ref, IdType id)
{
    const auto* target = std::get_if<IdType>(&ref);
    return target && *target == id;
}

} // namespace sortie
