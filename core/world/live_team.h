#pragma once

#include "core/model/team.h"
#include "core/world/entity.h"

namespace sortie {

/// What a team is doing or waiting for.
enum class TeamActivity : std::uint8_t { Recruiting, Regrouping, FallingBack, Suspended, Running };

/// One live use of a team type.
struct LiveTeam {
    LiveTeamId id;
    const Team* type = nullptr; ///< In the world's scenario; never null.
    int ordinal = 0;            ///< Among all the teams of its type so far, from 0.
    int createdAt = 0;
    std::vector<EntityId> members; ///< Oldest first.
    int step = -1;                 ///< A position in its script; -1 before the first.
    int stepEndsAt = 0;            ///< For a Guard step.
    int suspendedUntil = 0;
    Target stepTarget;
    Target target; ///< The step's, or an attacker.
    std::optional<Cell> origin;
    std::optional<Point> centre;
    bool reinforcement = false;
    bool running = false;
    bool regrouping = false;
    bool full = false;
    bool weak = true;
    bool hasBeenFull = false; ///< Or started.
    bool changed = false;
    bool stepDone = true;
    bool leftMap = false;
    bool ended = false; ///< Removed at the end of the frame.
    int nextStep = 0;
    int recruitedAt = -1; ///< World::recruitsVersion when it last found nobody.

    /// What the Team Leaves Map event asks.
    [[nodiscard]] bool hasLeftMap() const { return !ended && leftMap && members.empty(); }

    [[nodiscard]] TeamActivity activity(int frame) const
    {
        if (frame < suspendedUntil)
            return TeamActivity::Suspended;
        if (!running)
            return hasBeenFull ? TeamActivity::FallingBack : TeamActivity::Recruiting;
        return regrouping ? TeamActivity::Regrouping : TeamActivity::Running;
    }

    bool operator==(const LiveTeam&) const = default;
};

} // namespace sortie
