#pragma once

#include "core/model/clause.h"
#include "core/model/difficulty.h"

#include <optional>

namespace sortie {

/// The id of a team that the game makes up by itself, and that no scenario holds.
inline constexpr TeamId gamesOwnTeam{-1};

struct TeamMember {
    TypeName type;
    int count = 1;
    std::optional<int> easy{}; ///< The count on that difficulty, where it differs.
    std::optional<int> hard{};

    bool operator==(const TeamMember&) const = default;
};

/// A recipe for a group of units and the script that it follows.
struct Team {
    TeamId id;
    Text name;
    HouseId house;
    bool avoidsThreats = false;
    bool suicide = false;
    bool autocreate = false;
    bool prebuild = false;
    bool reinforceable = false;
    int priority = 7;
    int initial = 0; ///< Stored by the game and never used.
    int max = 0;
    std::optional<WaypointId> origin;
    Ref<TriggerId> trigger;
    std::vector<TeamMember> members;
    Clauses script;
    Text note;
    Difficulties absentOn{};

    bool operator==(const Team&) const = default;
};

} // namespace sortie
